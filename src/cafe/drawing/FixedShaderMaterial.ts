import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';

/**
 * A material whose shader never changes, so that Babylon need not list its defines again for every draw call. Unlike
 * a frozen material, it notices that a lost context has taken its program.
 */
export class FixedShaderMaterial extends ShaderMaterial {
  override isReadyForSubMesh(mesh: AbstractMesh, subMesh: SubMesh, useInstances?: boolean): boolean {
    return subMesh.effect?.isReady() || super.isReadyForSubMesh(mesh, subMesh, useInstances);
  }
}
