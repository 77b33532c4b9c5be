import type { Piece } from '../../rules/survival/menuTypes';
import { EQUIPMENT_IDS, type EquipmentId } from '../equipmentIds';

const BASE_PRICES: Readonly<Record<EquipmentId, number>> = {
  milkShelf: 10,
  iceMaker: 10,
  sweetenerJars: 20,
  spiceRack: 25,
  mochaSet: 50,
  syrupPumps: 60,
  steamWand: 80,
  teaSet: 90,
  citrusPress: 120,
  blender: 150,
  premiumSteamer: 200,
  roaster: 280,
};

export const EQUIPMENT: readonly Piece[] = EQUIPMENT_IDS.map((id) => ({ id, basePrice: BASE_PRICES[id] }));
