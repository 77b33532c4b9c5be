import { UniversalCamera } from '@babylonjs/core/Cameras/universalCamera';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { SpotLight } from '@babylonjs/core/Lights/spotLight';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { Scene } from '@babylonjs/core/scene';
import type { JsonObject } from '../../cafe/schema/sceneFile';
import { numbersOf, toJson, without } from './json';
import { scratchEngine } from './scratchEngine';

type Kind = 'mesh' | 'group' | 'camera' | 'light' | 'material' | 'texture' | 'imageProcessing';

/** Babylon's parsers do not assume these, so they are always written. */
const ALWAYS = ['name', 'id', 'position', 'scaling', 'direction', 'angle', 'exponent', 'isEnabled', 'isVisible'];

function serializeBlanks(): Record<Kind, JsonObject> {
  const engine = scratchEngine();
  const scene = new Scene(engine);
  const blank = (thing: { serialize(): unknown }): JsonObject => {
    const json = without(toJson(thing.serialize()), ALWAYS);
    return { ...json, localMatrix: json.localMatrix && numbersOf(json.localMatrix) };
  };
  const up = Vector3.Up();
  const lights = {
    ...blank(new SpotLight('', up, up, 1, 1, scene)),
    ...blank(new HemisphericLight('', up, scene)),
    ...blank(new DirectionalLight('', up, scene)),
  };
  const defaults = {
    mesh: blank(new Mesh('', scene)),
    group: blank(new TransformNode('', scene)),
    camera: without(blank(new UniversalCamera('', up, scene)), ['type']),
    light: without(lights, ['type']),
    material: { ...blank(new StandardMaterial('', scene)), customType: 'BABYLON.StandardMaterial', alphaMode: 2 },
    texture: { ...blank(new Texture('blank.png', scene)), _creationFlags: 0 },
    imageProcessing: blank(scene.imageProcessingConfiguration),
  };
  engine.dispose();
  return defaults;
}

/** What each kind of object serializes to when nothing is set. Asked of Babylon, so that an upgrade cannot outdate it. */
export const BABYLON_DEFAULTS = serializeBlanks();
