import type { Material } from '@babylonjs/core/Materials/material';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { gradeOf } from '../light/litMaterial';
import { isRigid } from './planBatches';
import { definesOf, roomMaterial } from './roomMaterial';
import { isPlain } from './surfaces';

const ALONE = { isAlone: true, hasSoftShadows: true };

/** Gives unmerged meshes the room's shader in one render pass. Their own materials stay theirs, and can be edited. */
export class StandIns {
  private readonly materials = new Map<string, Material>();

  constructor(private readonly scene: Scene) {
    scene.onDisposeObservable.add(() => this.materials.forEach((material) => material.dispose()));
  }

  /** @param isWanted False gives the meshes their own shaders back. */
  dress(meshes: readonly AbstractMesh[], renderPassId: number, isWanted = true): void {
    const grade = gradeOf(this.scene).toString();
    for (const mesh of meshes) {
      const standIn = isWanted ? this.standInFor(mesh, grade) : undefined;
      if (mesh.getMaterialForRenderPass(renderPassId) !== standIn) mesh.setMaterialForRenderPass(renderPassId, standIn);
    }
  }

  private standInFor(mesh: AbstractMesh, grade: string): Material | undefined {
    const source = mesh.material;
    const isSingle =
      mesh instanceof Mesh && !mesh.hasInstances && isRigid(mesh) && mesh.isVerticesDataPresent('normal');
    if (!isSingle || !isPlain(source)) return undefined;
    const state = [source.needAlphaBlendingForMesh(mesh), source.backFaceCulling, source.alphaMode, source.zOffset];
    const key = [source.uniqueId, state, definesOf(mesh, source, ALONE), grade].join();
    const standIn = this.materials.get(key) ?? roomMaterial(mesh, source, ALONE);
    // The editor must neither list nor save it.
    if (!this.materials.has(key)) this.scene.removeMaterial(standIn);
    this.materials.set(key, standIn);
    return standIn;
  }
}
