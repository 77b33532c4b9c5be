import type { Colour } from './looks';
import type { RushIngredient } from './rush';

/**
 * Liquids and syrups form layers. Ice floats, and foam lies on the liquid. Cream (a whipped swirl), a scoop and
 * powder go on top, and a garnish on the rim.
 */
export const POUR_FORMS = ['liquid', 'syrup', 'ice', 'foam', 'cream', 'scoop', 'powder', 'garnish'] as const;
export type PourForm = (typeof POUR_FORMS)[number];

/** What it is poured from. The cup is brought to the first two, and the others are brought to the cup by hand. */
export type PourSource =
  'groupHead' | 'tap' | 'kettle' | 'carton' | 'pitcher' | 'pot' | 'teapot' | 'bottle' | 'shaker' | 'scoop';

/** How an ingredient looks in the cup. */
export interface Pour {
  readonly form: PourForm;
  readonly colour: Colour;
  /** In g/ml. Denser layers lie lower: syrup 1.3, milk 1.03, water 1, espresso 0.99. */
  readonly density: number;
  /** In ml. The tall glass is full at about 330, and no vessel overflows. */
  readonly volume: number;
  /** From 0, like water, to 1, like milk, which is the default. A clear layer takes its neighbour's colour. */
  readonly opacity?: number;
  /** Steams, unless there is ice in the cup. */
  readonly hot?: boolean;
  /** By default, whatever suits its form. */
  readonly source?: PourSource;
}

const USUAL_SOURCES: Readonly<Record<PourForm, PourSource | null>> = {
  liquid: 'bottle',
  syrup: 'bottle',
  ice: 'scoop',
  foam: 'pitcher',
  cream: 'bottle',
  scoop: 'scoop',
  powder: 'shaker',
  garnish: null,
};

export function sourceOf({ source, form, hot }: Pour): PourSource | null {
  return source ?? (form === 'liquid' && hot ? 'pot' : USUAL_SOURCES[form]);
}

export const RUSH_POURS: Readonly<Record<RushIngredient, Pour>> = {
  ice: { form: 'ice', colour: '#B4E2F6', density: 0.92, volume: 70 },
  water: { form: 'liquid', colour: '#A9DCEB', density: 1, volume: 200, opacity: 0.2, source: 'tap' },
  hotWater: {
    form: 'liquid',
    colour: '#CFE6E6',
    density: 0.995,
    volume: 200,
    opacity: 0.2,
    hot: true,
    source: 'kettle',
  },
  milk: { form: 'liquid', colour: '#FFFBF0', density: 1.03, volume: 175, source: 'carton' },
  steamedMilk: { form: 'liquid', colour: '#FFF1D8', density: 1.01, volume: 200, hot: true, source: 'pitcher' },
  espresso: { form: 'liquid', colour: '#431E0B', density: 0.99, volume: 60, hot: true, source: 'groupHead' },
};
