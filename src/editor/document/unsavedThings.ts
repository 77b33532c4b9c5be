import '@babylonjs/core/PostProcesses/RenderPipeline/postProcessRenderPipelineManagerSceneComponent';
import type { Scene } from '@babylonjs/core/scene';
import type { SceneFile } from '../../cafe/schema/sceneFile';
import { DEFAULT_MATERIAL } from '../format/canonicalForm';

type Named = { readonly name: string | null; readonly doNotSerialize?: boolean } | null;

/** What the live scene holds and its file does not, each as a phrase. */
export function unsavedThings(scene: Scene, file: SceneFile): string[] {
  const kept = new Set(file.materials.map(({ id }) => id));
  const ownMaterials = scene.materials.filter(({ id }) => !kept.has(id) && id !== DEFAULT_MATERIAL);
  const kinds: Record<string, readonly Named[] | undefined> = {
    'particle system': scene.particleSystems,
    'effect layer': scene.effectLayers,
    'post-process': scene.postProcesses,
    'rendering pipeline': scene.postProcessRenderPipelineManager.supportedPipelines,
    'sprite manager': scene.spriteManagers,
    'reflection probe': scene.reflectionProbes,
    'lens flare': scene.lensFlareSystems,
    'colour grading texture': [scene.imageProcessingConfiguration.colorGradingTexture],
    // The inspector's picking and debug views make shader materials of their own.
    'unused material': ownMaterials.filter((material) => material.getClassName() !== 'ShaderMaterial'),
  };
  return Object.entries(kinds).flatMap(([kind, things = []]) =>
    things.flatMap((thing) => (thing && !thing.doNotSerialize ? [`the ${kind} "${thing.name}"`] : [])),
  );
}
