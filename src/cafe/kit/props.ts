import { BARWARE } from './catalogue/barware';
import { BUILDING } from './catalogue/building';
import { DECOR } from './catalogue/decor';
import { EQUIPMENT } from './catalogue/equipment';
import { FLOOR_PLANTS } from './catalogue/floorPlants';
import { FRAMES } from './catalogue/frames';
import { FURNITURE } from './catalogue/furniture';
import { GARDEN } from './catalogue/garden';
import { HANOK_DECOR } from './catalogue/hanokDecor';
import { HANOK_FURNITURE } from './catalogue/hanokFurniture';
import { HANOK_GARDEN } from './catalogue/hanokGarden';
import { HANOK_PLANTS } from './catalogue/hanokPlants';
import { HANOK_ROOF } from './catalogue/hanokRoof';
import { HANOK_VIEW } from './catalogue/hanokView';
import { HANOK_WALLS } from './catalogue/hanokWalls';
import { HANOK_YARD } from './catalogue/hanokYard';
import { KEEPSAKE_PROPS } from './catalogue/keepsakes';
import { LAMPS } from './catalogue/lamps';
import { LANDSCAPE } from './catalogue/landscape';
import { ROOFTOP_CITY } from './catalogue/rooftopCity';
import { ROOFTOP_FLOWERS } from './catalogue/rooftopFlowers';
import { ROOFTOP_FURNITURE } from './catalogue/rooftopFurniture';
import { ROOFTOP_GROUNDS } from './catalogue/rooftopGrounds';
import { ROOFTOP_HOUSE } from './catalogue/rooftopHouse';
import { ROOFTOP_LAMPS } from './catalogue/rooftopLamps';
import { ROOFTOP_LANDMARKS } from './catalogue/rooftopLandmarks';
import { ROOFTOP_LIFT } from './catalogue/rooftopLift';
import { ROOFTOP_ORNAMENTS } from './catalogue/rooftopOrnaments';
import { ROOFTOP_PLANTS } from './catalogue/rooftopPlants';
import { SERVICE_WARE } from './catalogue/serviceWare';
import { SMALL_PLANTS } from './catalogue/smallPlants';
import { STATIONS } from './catalogue/stations';
import { WINDOWS_AND_DOORS } from './catalogue/windowsAndDoors';
import type { Prop } from './Prop';

/** Everything that an artist can add, in the order in which the editor lists it. */
export const PROPS: readonly Prop[] = [
  ...FLOOR_PLANTS,
  ...SMALL_PLANTS,
  ...FURNITURE,
  ...STATIONS,
  ...BARWARE,
  ...SERVICE_WARE,
  ...EQUIPMENT,
  ...LAMPS,
  ...DECOR,
  ...FRAMES,
  ...KEEPSAKE_PROPS,
  ...BUILDING,
  ...WINDOWS_AND_DOORS,
  ...GARDEN,
  ...LANDSCAPE,
  ...ROOFTOP_CITY,
  ...ROOFTOP_FURNITURE,
  ...ROOFTOP_GROUNDS,
  ...ROOFTOP_HOUSE,
  ...ROOFTOP_LIFT,
  ...ROOFTOP_LAMPS,
  ...ROOFTOP_LANDMARKS,
  ...ROOFTOP_ORNAMENTS,
  ...ROOFTOP_PLANTS,
  ...ROOFTOP_FLOWERS,
  ...HANOK_PLANTS,
  ...HANOK_FURNITURE,
  ...HANOK_DECOR,
  ...HANOK_WALLS,
  ...HANOK_ROOF,
  ...HANOK_YARD,
  ...HANOK_GARDEN,
  ...HANOK_VIEW,
];
