import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { PhysicsRaycastResult } from '@babylonjs/core/Physics/physicsRaycastResult';
import { ProximityCastResult } from '@babylonjs/core/Physics/proximityCastResult';
import { PhysicsShapeCylinder } from '@babylonjs/core/Physics/v2/physicsShape';
import type { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin';
import type { Scene } from '@babylonjs/core/scene';
import { PLAYER_HEIGHT, PLAYER_RADIUS, STEP_HEIGHT } from '../../cafe/player/playerSize';

/** In metres. The probe is this much slimmer than the player, so that a grid of places misses no passage. */
const SLACK = 0.04;
/** In metres. A floor further down than this is a fall, not a step. */
const DEEPEST_DROP = 1;
/** The player's capsule bridges a crack that is narrower than twice this, in metres. */
const BRIDGED = 0.15;
const FOOTING = [
  [0, 0],
  [BRIDGED, 0],
  [-BRIDGED, 0],
  [0, BRIDGED],
  [0, -BRIDGED],
] as const;

export interface Hit {
  /** The name of the mesh whose collider it is. */
  readonly name: string;
  readonly point: Vector3;
}

/** Asks Havok about the game's own colliders, which the scene must have. */
export class FloorProbe {
  private readonly plugin: HavokPlugin;
  private readonly body: PhysicsShapeCylinder;

  constructor(scene: Scene) {
    this.plugin = scene.getPhysicsEngine()?.getPhysicsPlugin() as HavokPlugin;
    const [shin, crown] = [new Vector3(0, STEP_HEIGHT + 0.01, 0), new Vector3(0, PLAYER_HEIGHT, 0)];
    this.body = new PhysicsShapeCylinder(shin, crown, PLAYER_RADIUS - SLACK, scene);
  }

  firstHit(from: Vector3, to: Vector3): Hit | undefined {
    const result = new PhysicsRaycastResult();
    this.plugin.raycast(from, to, result);
    return result.hasHit ? { name: result.body?.transformNode.name ?? '', point: result.hitPointWorld } : undefined;
  }

  /** The name of what a player standing here would be inside. */
  obstacleAt(feet: Vector3): string | undefined {
    const result = new ProximityCastResult();
    const query = { shape: this.body, position: feet, rotation: Quaternion.Identity(), maxDistance: 0 };
    this.plugin.shapeProximity({ ...query, shouldHitTriggers: false }, new ProximityCastResult(), result);
    return result.hasHit ? (result.body?.transformNode.name ?? '') : undefined;
  }

  floorUnder(feet: Vector3): Hit | undefined {
    for (const [x, z] of FOOTING) {
      const top = feet.add(new Vector3(x, STEP_HEIGHT + 0.01, z));
      const hit = this.firstHit(top, new Vector3(top.x, feet.y - DEEPEST_DROP, top.z));
      if (hit) return hit;
    }
    return undefined;
  }

  dispose(): void {
    this.body.dispose();
  }
}
