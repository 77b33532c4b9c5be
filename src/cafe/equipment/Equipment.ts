import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { easeOutBack } from '../../common/easing';
import type { EquipmentId } from '../../content/equipmentIds';
import { type Marked, nodesWithRole } from '../loading/nodesWithRole';

const POP_TIME = 0.45;

/** Shows the campaign's equipment, which the scene holds in full, as it is bought. */
export class Equipment {
  private readonly pieces: readonly Marked<'equipment'>[];
  private readonly arriving = new Map<TransformNode, { readonly scaling: Vector3; time: number }>();

  constructor(scene: Scene) {
    this.pieces = nodesWithRole(scene, 'equipment');
    for (const { node } of this.pieces) node.setEnabled(false);
  }

  /** False until the update after a change, so that the café draws it. */
  isStill = true;

  show(owned: readonly EquipmentId[]): void {
    for (const { node, role } of this.pieces) {
      const isOwned = owned.includes(role.piece);
      if (isOwned === node.isEnabled(false)) continue;
      node.setEnabled(isOwned);
      this.isStill = false;
      if (isOwned && node instanceof TransformNode && !this.arriving.has(node)) {
        this.arriving.set(node, { scaling: node.scaling.clone(), time: 0 });
      }
    }
  }

  update(seconds: number): void {
    for (const [node, arrival] of this.arriving) {
      arrival.time += seconds;
      arrival.scaling.scaleToRef(Math.max(0.01, easeOutBack(arrival.time / POP_TIME)), node.scaling);
      if (arrival.time >= POP_TIME) this.arriving.delete(node);
    }
    this.isStill = this.arriving.size === 0;
  }
}
