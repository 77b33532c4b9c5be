import type { Callback, Customer, OrderLine, Scene, Story, Voice, Want } from '../../rules/survival/menuTypes';
import type { KeepsakeId } from '../keepsakeIds';
import type { GuestLook } from '../looks';
import type { IngredientId } from './ingredients';
import type { RecipeId } from './recipes';

export interface Wording {
  readonly ko: string;
  readonly en: string;
}

/** A clue is marked where it is spoken, as `[the words|what they meant]`. The result screen explains each one. */
export interface SpokenLine extends OrderLine, Wording {
  readonly want: Want<RecipeId, IngredientId>;
}

export interface SpokenScene extends Scene, Wording {
  readonly want: Want<RecipeId, IngredientId>;
  /** The opening scene has one for each branch, and a last scene its goodbye. */
  readonly replies?: readonly Wording[];
}

export interface StoryScript extends Story {
  readonly keepsake: KeepsakeId;
  readonly scenes: readonly SpokenScene[];
}

/** A customer as the rules need them, with their look and everything they say. */
export interface CustomerScript extends Omit<Customer, keyof Voice>, Voice<Wording> {
  readonly name: Wording;
  /** Their entry in the collection. */
  readonly about: Wording;
  readonly look: GuestLook;
  readonly lines: readonly SpokenLine[];
  readonly callbacks?: readonly (Callback<IngredientId> & Wording)[];
  readonly story?: StoryScript;
}
