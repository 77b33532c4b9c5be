import type { Customer, OrderLine, Want } from '../../rules/survival/menuTypes';
import type { GuestLook } from '../looks';
import type { IngredientId } from './ingredients';
import type { RecipeId } from './recipes';

interface Wording {
  readonly ko: string;
  readonly en: string;
}

/** A clue is marked where it is spoken, as `[the words|what they meant]`. The result screen explains each one. */
export interface SpokenLine extends OrderLine, Wording {
  readonly want: Want<RecipeId, IngredientId>;
}

/** A customer as the rules need them, with their look and everything they say. */
export interface CustomerScript extends Customer {
  readonly name: Wording;
  /** Their entry in the collection. */
  readonly about: Wording;
  readonly look: GuestLook;
  readonly lines: readonly SpokenLine[];
  /** `pleased` answers a great or good drink, and `letDown` one that was not bad. */
  readonly reactions: Readonly<Record<'perfect' | 'pleased' | 'letDown' | 'bad', Wording>>;
}
