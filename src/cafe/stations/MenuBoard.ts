import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh';
import { type Menu, paintMenu } from './paintMenu';

/** Pixels along the board's longer side. */
const RESOLUTION = 1024;
/** The share of the text's brightness that needs no light, so that it reads in shade. */
const SELF_LIT = 0.45;

function colourOf(mesh: AbstractMesh): Color3 {
  const paint = mesh.material instanceof StandardMaterial ? mesh.material.diffuseColor : Color3.Gray();
  return paint.multiply(Color3.FromArray(mesh.getVerticesData('color') ?? [1, 1, 1]));
}

/** Width over height. A board that is modelled lying down has its height along z. */
function aspectOf(mesh: AbstractMesh): number {
  mesh.computeWorldMatrix(true);
  const size = mesh.getBoundingInfo().boundingBox.extendSize.multiply(mesh.absoluteScaling);
  const [x = 0, y = 0, z = 0] = size.asArray().map(Math.abs);
  return (y < Math.min(x, z) ? x / z : Math.max(x, z) / y) || 1;
}

/** A mesh on which the menu is written, over the colour that the artist gave it. */
export class MenuBoard {
  private readonly colour: string;
  private texture: DynamicTexture | undefined;

  constructor(private readonly mesh: AbstractMesh) {
    this.colour = colourOf(mesh).toHexString();
  }

  paint(menu: Menu): void {
    this.texture ??= this.coverBoard();
    const pen = this.texture.getContext() as CanvasRenderingContext2D;
    pen.fillStyle = this.colour;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    paintMenu(pen, menu);
    this.texture.update();
  }

  private coverBoard(): DynamicTexture {
    const scene = this.mesh.getScene();
    const aspect = aspectOf(this.mesh);
    const size = {
      width: Math.ceil(RESOLUTION * Math.min(1, aspect)),
      height: Math.ceil(RESOLUTION / Math.max(1, aspect)),
    };
    const texture = new DynamicTexture('menu', size, scene, true);
    const material = new StandardMaterial('menu', scene);
    material.diffuseTexture = texture;
    material.diffuseColor.setAll(1 - SELF_LIT / 2);
    material.emissiveColor.setAll(SELF_LIT);
    material.specularColor.setAll(0);
    const board = this.mesh instanceof InstancedMesh ? this.mesh.sourceMesh : this.mesh;
    board.material = material;
    board.useVertexColors = false;
    return texture;
  }
}
