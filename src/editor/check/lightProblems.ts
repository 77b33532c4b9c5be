import type { Light } from '@babylonjs/core/Lights/light';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import type { Scene } from '@babylonjs/core/scene';
import { isDaylit } from '../../cafe/light/daylight';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import { isOnIn } from '../../cafe/rendering/owners';
import { isPlain } from '../../cafe/rendering/surfaces';
import { readDayLooks } from '../../cafe/schema/dayLooks';
import { readMarks } from '../../cafe/schema/readMarks';
import { WEATHERS } from '../../rules/weather';
import { type Problem, problemWith, sceneProblem } from './SceneReport';

/** A material takes only so many lights, and Babylon drops the rest without a word: perhaps the sun. */
function crowdingProblems(scene: Scene): Problem[] {
  const isFast = isDaylit(scene);
  for (const weather of WEATHERS) {
    const lights = scene.lights.filter((light) => isOnIn(light, weather));
    for (const mesh of scene.meshes) {
      const { material } = mesh;
      if (!(material instanceof StandardMaterial) || material.disableLighting) continue;
      // The room's own shader takes any number of lamps.
      if (isFast && isPlain(mesh.material)) continue;
      const shining = lights.filter((light) => light.canAffectMesh(mesh));
      if (shining.length <= material.maxSimultaneousLights) continue;
      const isAdded = (light: Light): boolean => readMarks(light.metadata).marks.role !== 'weather';
      const count = `is one of ${shining.length} lights on "${mesh.name}" in ${weather} weather`;
      const cure = `its material takes ${material.maxSimultaneousLights}. Delete a light, or give it to another weather.`;
      return [problemWith(shining.findLast(isAdded) ?? shining.at(-1) ?? mesh, `${count}, and ${cure}`)];
    }
  }
  return [];
}

function shadowProblems(scene: Scene): Problem[] {
  const casts = (light: Light): boolean =>
    light.shadowEnabled &&
    isOnIn(light, 'sunny') &&
    Boolean(light.getShadowGenerator()?.getShadowMap()?.renderList?.length);
  if (nodesWithRole(scene, 'weather').length === 0 || scene.lights.some(casts)) return [];
  const cure = 'Switch on the sun and its shadows, or bring it back with Undo or from the previous save.';
  return [sceneProblem(`Nothing casts a shadow in sunny weather. ${cure}`)];
}

export function lightProblems(scene: Scene): Problem[] {
  return [
    ...readDayLooks(scene.metadata).faults.map(sceneProblem),
    ...shadowProblems(scene),
    ...crowdingProblems(scene),
  ];
}
