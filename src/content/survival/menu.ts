import { Menu } from '../../rules/survival/Menu';
import { CUSTOMERS } from './customers/customers';
import { EQUIPMENT } from './equipment';
import { INGREDIENTS } from './ingredients';
import { RECIPES } from './recipes';

export const MENU = new Menu({
  ingredients: INGREDIENTS,
  recipes: RECIPES,
  equipment: EQUIPMENT,
  customers: CUSTOMERS,
});
