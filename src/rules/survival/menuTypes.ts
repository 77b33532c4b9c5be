import type { Weather } from '../weather';

/** In the order a cup is built. */
export const CATEGORIES = ['base', 'dairy', 'sweetener', 'spice', 'extra'] as const;
export type Category = (typeof CATEGORIES)[number];

export const AXES = ['sweetness', 'sour', 'aroma', 'bold', 'temp'] as const;
export type Axis = (typeof AXES)[number];
/** Each axis runs from 0 to `TASTE_MAX`. For `temp`, 0 is ice-cold. */
export type Taste = Readonly<Record<Axis, number>>;
export const TASTE_MAX = 5;

export const TAGS = [
  'hot',
  'cold',
  'coffee',
  'tea',
  'noCaffeine',
  'sweet',
  'strong',
  'gentle',
  'creamy',
  'fragrant',
  'tangy',
  'spiced',
  'chocolate',
  'dessert',
  'plain',
  'odd',
] as const;
export type Tag = (typeof TAGS)[number];

export const FAMILIES = ['plain', 'coffee', 'latte', 'tea', 'ade', 'frappe', 'fusion', 'oddity'] as const;
export type Family = (typeof FAMILIES)[number];

export interface Ingredient {
  readonly id: string;
  readonly category: Category;
  readonly tags: readonly Tag[];
  /** Dollars for each measure. */
  readonly cost: number;
  readonly taste: Partial<Taste>;
  /** The piece of equipment that opens it. */
  readonly needs?: string;
  /** Scored as this other ingredient. */
  readonly countsAs?: string;
}

export interface Recipe {
  readonly id: string;
  readonly family: Family;
  /** In category order. An id appears once for each measure. */
  readonly ingredients: readonly string[];
  /** Exactly one of `hot` and `cold` is among them. */
  readonly tags: readonly Tag[];
  /** Equipment it needs besides what its ingredients need. */
  readonly needs?: readonly string[];
  readonly latteArt?: boolean;
}

export interface Piece {
  readonly id: string;
  /** Dollars, before it is multiplied by the number of pieces owned. */
  readonly basePrice: number;
}

export type Want<RecipeId = string, IngredientId = string> =
  | {
      readonly policy: 'exact';
      readonly recipe: RecipeId;
      /** Only for a hot recipe. */
      readonly iced?: boolean;
      readonly avoid?: readonly IngredientId[];
    }
  | { readonly policy: 'vibe'; readonly tags: readonly Tag[]; readonly not?: readonly Tag[] }
  | { readonly policy: 'surprise' }
  /** An axis that is left out does not matter to the customer. */
  | { readonly policy: 'profile'; readonly taste: Partial<Taste> };
export type Policy = Want['policy'];

type LineStyle = 'outright' | 'weather' | 'bluster' | 'complaint' | 'riddle' | 'taste';

export interface OrderLine {
  readonly want: Want;
  /** 1 says it plainly, 2 takes a moment's thought, 3 takes the recipe book. */
  readonly difficulty: 1 | 2 | 3;
  readonly style: LineStyle;
  readonly weather?: readonly Weather[];
  readonly firstDay?: number;
  readonly lastDay?: number;
  /** Against the customer's other lines; 1 when left out. */
  readonly weight?: number;
}

export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];

export interface Customer {
  readonly id: string;
  readonly tier: Tier;
  /** Multiplies the tip: 0.7 to 1.4. */
  readonly generosity: number;
  /** Multiplies the points lost for a fault: 0.8 to 1.25. */
  readonly pickiness: number;
  /** Multiplies the chance of a visit: 0.3 to 2. */
  readonly weather: Readonly<Record<Weather, number>>;
  readonly lines: readonly OrderLine[];
}

/** Everything that the campaign's rules know about the café's content. */
export interface Content {
  readonly ingredients: readonly Ingredient[];
  readonly recipes: readonly Recipe[];
  readonly equipment: readonly Piece[];
  readonly customers: readonly Customer[];
}

export interface Order {
  readonly customer: string;
  /** An index into the customer's lines. */
  readonly line: number;
}
