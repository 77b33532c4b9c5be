import type { Scene } from '@babylonjs/core/scene';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import { EQUIPMENT_IDS, type EquipmentId } from '../../content/equipmentIds';
import type { TimeOfDay } from '../../rules/timeOfDay';
import type { Weather } from '../../rules/weather';

/** How the artist is looking at the café. None of it is saved. */
export interface Preview {
  readonly markers: boolean;
  readonly colliders: boolean;
  readonly weather: Weather;
  readonly time: TimeOfDay;
  readonly equipment: readonly EquipmentId[];
}

export const FIRST_PREVIEW: Preview = {
  markers: false,
  colliders: false,
  weather: 'sunny',
  time: 'noon',
  equipment: EQUIPMENT_IDS,
};

/** The canonical form resets these switches, so they cannot reach a file. */
export function showPreview(scene: Scene, { weather, equipment }: Preview): void {
  const switches = [
    ...nodesWithRole(scene, 'weather').map(({ node, role }) => ({ node, on: role.weather === weather })),
    ...nodesWithRole(scene, 'equipment').map(({ node, role }) => ({ node, on: equipment.includes(role.piece) })),
  ];
  for (const { node, on } of switches) if (node.isEnabled(false) !== on) node.setEnabled(on);
}
