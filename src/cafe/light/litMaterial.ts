import { ImageProcessingConfiguration } from '@babylonjs/core/Materials/imageProcessingConfiguration';
import { ImageProcessingConfigurationDefines } from '@babylonjs/core/Materials/imageProcessingConfiguration.defines';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import '@babylonjs/core/Shaders/ShadersInclude/helperFunctions';
import '@babylonjs/core/Shaders/ShadersInclude/imageProcessingDeclaration';
import '@babylonjs/core/Shaders/ShadersInclude/imageProcessingFunctions';
import { FixedShaderMaterial } from '../drawing/FixedShaderMaterial';
import { lightingOf } from './Lighting';
import { LIGHT_IN_FRAGMENT, LIGHT_IN_VERTEX } from './lightShader';

export interface Shader {
  readonly name: string;
  /** GLSL that both stages start with: varyings and shared uniforms. */
  readonly shared: string;
  readonly vertex: string;
  readonly fragment: string;
  readonly blended?: boolean;
  readonly defines?: readonly string[];
  /** By default, all that the vertex stage declares. */
  readonly attributes?: readonly string[];
}

function declared(kind: string, source: string): string[] {
  const names = [...source.matchAll(new RegExp(`${kind} (?:highp )?\\w+ ([^;]+);`, 'g'))].flatMap(([, list = '']) =>
    list.split(', ').map((name) => name.replace(/\[.*/, '')),
  );
  return [...new Set(names)];
}

export function gradeOf(scene: Scene): ImageProcessingConfigurationDefines {
  const grade = new ImageProcessingConfigurationDefines();
  scene.imageProcessingConfiguration.prepareDefines(grade);
  grade.rebuild();
  return grade;
}

/** A material under the café's one light, with its fog and its grade. */
export function litMaterial(scene: Scene, shader: Shader): ShaderMaterial {
  const stage = (...parts: string[]): string => ['precision highp float;', ...parts].join('\n');
  const vertexSource = stage(LIGHT_IN_VERTEX, shader.shared, shader.vertex);
  const fragmentSource = stage(LIGHT_IN_FRAGMENT, shader.shared, shader.fragment);
  const uniforms = declared('uniform', vertexSource + fragmentSource);
  const samplers = declared('uniform(?= (?:highp )?sampler)', vertexSource + fragmentSource);
  const grade = gradeOf(scene);
  const isGraded = grade.IMAGEPROCESSING;
  if (isGraded) {
    ImageProcessingConfiguration.PrepareUniforms(uniforms, grade);
    ImageProcessingConfiguration.PrepareSamplers(samplers, grade);
  }
  const defines = [...(shader.defines ?? []), ...(isGraded ? grade.toString().trim().split('\n') : [])];
  const attributes = [...(shader.attributes ?? declared('attribute', vertexSource))];
  const material = new FixedShaderMaterial(
    shader.name,
    scene,
    { vertexSource, fragmentSource, spectorName: shader.name },
    { attributes, uniforms, samplers, defines, needAlphaBlending: shader.blended ?? false, useClipPlane: false },
  );
  material.fogEnabled = false;
  material.doNotSerialize = true;
  material.onBindObservable.add(() => {
    const effect = material.getEffect();
    // Only a mesh that is drawn alone can be outlined, which may bind a texture in between.
    const followsItsLike = scene.getCachedEffect() === effect && !defines.includes('ALONE');
    lightingOf(scene).bind(effect, followsItsLike);
    if (isGraded && !followsItsLike) scene.imageProcessingConfiguration.bind(effect);
  });
  return material;
}
