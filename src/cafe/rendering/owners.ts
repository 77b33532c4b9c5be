import type { Node } from '@babylonjs/core/node';
import type { Weather } from '../../rules/weather';
import type { Marks, RoleName } from '../schema/marks';
import { readMarks } from '../schema/readMarks';

const OWNERS: readonly (RoleName | undefined)[] = ['equipment', 'weather', 'station', 'cup'];

export function marksOf(node: Node | null): Marks {
  return readMarks(node?.metadata).marks;
}

/** The nearest node, this one or above it, that the game moves or switches. */
export function ownerOf(node: Node | null): Node | null {
  return !node || OWNERS.includes(marksOf(node).role) ? node : ownerOf(node.parent);
}

/** Whether the game has this node on in a weather, once all equipment is bought. */
export function isOnIn(node: Node, weather: Weather): boolean {
  const marks = marksOf(node);
  const isOn =
    marks.role === 'weather' ? marks.weather === weather : marks.role === 'equipment' || node.isEnabled(false);
  return isOn && (!node.parent || isOnIn(node.parent, weather));
}
