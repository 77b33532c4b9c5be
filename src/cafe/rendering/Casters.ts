import { type IShadowGenerator, ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import type { Scene } from '@babylonjs/core/scene';
import { Batches } from './Batches';
import { marksOf } from './owners';
import { type BatchPlan, facingKey, groupBy, isBlended, isShadowed, type Piece, textureKinds } from './planBatches';
import { styleOf } from './surfaces';

/** A shadow map sees no colour, so solid materials can share a batch. */
function casterKey(piece: Piece): string {
  const isSolid = !isBlended(piece) && !piece.material?.needAlphaTestingForMesh(styleOf(piece.mesh));
  return [isSolid || piece.material?.uniqueId, facingKey(piece), textureKinds(piece)].join();
}

function asCaster(piece: Piece): Piece {
  return { ...piece, plain: null };
}

/** What the shadow maps draw, merged. They are drawn again only when asked. */
export class Casters {
  /** The weathers' suns mostly share their casters, and then share the batches too. */
  readonly sets: readonly Batches[];
  private readonly generators: readonly IShadowGenerator[];

  constructor(scene: Scene, plan: BatchPlan) {
    this.generators = scene.lights.flatMap((light) => [...(light.getShadowGenerators()?.values() ?? [])]);
    // The same look as Poisson sampling, but filtered by the GPU itself.
    for (const generator of this.generators.filter((generator) => generator instanceof ShadowGenerator)) {
      if (generator.usePoissonSampling) generator.usePercentageCloserFiltering = true;
    }
    const maps = this.generators.flatMap((generator) => generator.getShadowMap() ?? []);
    this.sets = groupBy(maps, (map) => map.renderList?.map((mesh) => mesh.uniqueId).join()).map((sharing) => {
      const casting = new Set(sharing[0]?.renderList);
      // The cup is handed to guests, and would leave its shadow behind.
      const loose = plan.loose.filter(({ mesh, owner }) => casting.has(mesh) && marksOf(owner).role !== 'cup');
      for (const map of sharing) {
        map.renderList = [...new Set(loose.map(({ mesh }) => mesh))];
        map.refreshRate = RenderTargetTexture.REFRESHRATE_RENDER_ONCE;
      }
      const batches = new Batches(casterKey, ({ mesh }) => {
        // No camera sees layer 0, but a shadow map draws whatever is on its list.
        mesh.layerMask = 0;
        for (const map of sharing) map.renderList?.push(mesh);
      });
      batches.add(
        plan.batches
          .flat()
          .filter(({ mesh }) => casting.has(mesh))
          .map(asCaster),
      );
      return batches;
    });
  }

  /** A prop that comes later casts a shadow if it is solid and takes shadows itself. */
  add(pieces: readonly Piece[]): void {
    const casting = pieces.filter((piece) => isShadowed(piece) && !isBlended(piece)).map(asCaster);
    for (const batches of this.sets) batches.add(casting);
  }

  redraw(): void {
    for (const generator of this.generators) generator.getShadowMap()?.resetRefreshCounter();
  }
}
