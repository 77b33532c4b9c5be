import { RUSH_POURS, type Pour } from '../pours';
import type { IngredientId } from './ingredients';

/** Each ingredient's colour, density, volume and form in the cup. */
export const POURS: Readonly<Record<IngredientId, Pour>> = {
  espresso: { ...RUSH_POURS.espresso, volume: 80 },
  americano: { form: 'liquid', colour: '#55301A', density: 0.995, volume: 220, hot: true },
  drip: { form: 'liquid', colour: '#7A4220', density: 0.995, volume: 180, opacity: 0.9, hot: true },
  coldBrew: { form: 'liquid', colour: '#38200F', density: 1, volume: 190 },
  citrus: { form: 'liquid', colour: '#FAD93E', density: 1.05, volume: 170, opacity: 0.8, hot: true },
  earlGrey: { form: 'liquid', colour: '#C4621F', density: 0.995, volume: 170, opacity: 0.75, hot: true },
  greenTea: { form: 'liquid', colour: '#86B04A', density: 0.995, volume: 170, opacity: 0.85, hot: true },
  chai: { form: 'liquid', colour: '#B0703A', density: 1.005, volume: 150, hot: true },
  chocolate: { form: 'liquid', colour: '#62341F', density: 1.12, volume: 130, hot: true },
  milk: { ...RUSH_POURS.milk, volume: 140 },
  steamedMilk: { ...RUSH_POURS.steamedMilk, volume: 160 },
  foam: { form: 'foam', colour: '#FFFDF5', density: 0.3, volume: 40 },
  oatMilk: { form: 'liquid', colour: '#EBD9B4', density: 1.035, volume: 160 },
  sugar: { form: 'syrup', colour: '#F7EED8', density: 1.33, volume: 14, opacity: 0.5 },
  honey: { form: 'syrup', colour: '#F0A81E', density: 1.42, volume: 22 },
  vanilla: { form: 'syrup', colour: '#F3DC9B', density: 1.28, volume: 22 },
  caramel: { form: 'syrup', colour: '#C4761F', density: 1.36, volume: 22 },
  cinnamon: { form: 'powder', colour: '#B5602A', density: 0.55, volume: 2 },
  cocoa: { form: 'powder', colour: '#5E3420', density: 0.5, volume: 2 },
  nutmeg: { form: 'powder', colour: '#96724A', density: 0.5, volume: 2 },
  ice: RUSH_POURS.ice,
  whippedCream: { form: 'cream', colour: '#FFFCF4', density: 0.4, volume: 45 },
  lemonTwist: { form: 'garnish', colour: '#FFD92E', density: 0.9, volume: 2 },
  iceCream: { form: 'scoop', colour: '#FFF0C8', density: 0.55, volume: 70 },
};
