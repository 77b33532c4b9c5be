import type { Scene } from '@babylonjs/core/scene';
import { readFloorPlan } from '../../cafe/props/readFloorPlan';
import { MOST_TABLES, SEAT_RANGE, tableSetsOf } from '../../rules/service/arrangement';
import { isFitForService, strandedPlaces } from '../../rules/service/strandedPlaces';
import { type Problem, problemWith } from './SceneReport';

/** In a café that has all of Table Service's roles, by the floor that the mode is played on. */
export function serviceProblems(scene: Scene): Problem[] {
  const plan = readFloorPlan(scene);
  if (!isFitForService(plan)) return [];
  const about = (id: string, fault: string): Problem => problemWith(scene.getNodeById(id) ?? { name: id }, fault);
  const sets = tableSetsOf(plan);
  return [
    ...sets
      .filter(({ seats }) => seats.length === 0)
      .map(({ table }) => about(table.id, `is a table with no seat. Put one within ${SEAT_RANGE} m of its middle.`)),
    ...sets
      .slice(MOST_TABLES)
      .map(({ table }) =>
        about(table.id, `is a table too many: Table Service has ${MOST_TABLES}. Take its role away.`),
      ),
    ...strandedPlaces(plan).map(({ node }) =>
      about(node, 'cannot be walked to from the spawn in Table Service. Clear a way to it, 0.7 m wide.'),
    ),
  ];
}
