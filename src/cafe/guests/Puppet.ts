import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Plane } from '@babylonjs/core/Maths/math.plane';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import type { Body, GuestLook } from '../../content/looks';
import type { Triple } from '../../modelling/Assembly';
import type { DrinkColours } from '../cup/layersOf';
import { type ShadedMesh, shadedMesh } from '../drawing/shadedMesh';
import { FIGURE_SHADER } from './figureShader';
import type { Pose } from './moods';
import { paintFace } from './paintFace';
import { gripOf } from './parts/props';
import { ARM_LENGTH, BONE, BONE_COUNT, HEAD_RADII, LEG_LENGTH, NECK_HEIGHT, SHOULDER } from './rig';
import { STAND_IN_CUPS } from './standInCups';

/** Each against the body as modelled. Even the smallest must see over the counter. */
const BUILDS: Record<Body, { legs: number; torso: Triple; head: number }> = {
  average: { legs: 1.08, torso: [1.04, 1.03, 1.04], head: 1 },
  small: { legs: 1.02, torso: [0.96, 0.99, 0.96], head: 0.98 },
  tall: { legs: 1.18, torso: [1, 1.08, 0.98], head: 0.97 },
  round: { legs: 1.02, torso: [1.34, 1.04, 1.44], head: 1.02 },
  broad: { legs: 1.1, torso: [1.3, 1.06, 1.17], head: 1 },
};

/** In metres. */
const FACE_HEIGHT = 1.35;
/** In metres: every pose lies within `reach` of an upright line between these heights. */
const FIGURE = { low: 0.4, high: 1.8, reach: 0.85 };
const ONE: Triple = [1, 1, 1];
const scaling = new Vector3();
const rotation = new Quaternion();
const offset = new Vector3();

function joint(result: Matrix, parent: Matrix | null, at: Triple, turn: Triple, scale = ONE): Matrix {
  Quaternion.FromEulerAnglesToRef(turn[0], turn[1], turn[2], rotation);
  Matrix.ComposeToRef(scaling.fromArray(scale), rotation, offset.fromArray(at), result);
  return parent ? result.multiplyToRef(parent, result) : result;
}

/** The mesh of one guest. Puppets are pooled: each wears one look after another. */
export class Puppet {
  readonly mesh: ShadedMesh;
  /** In the world, as last posed. */
  readonly hand = new Vector3();
  readonly head = new Vector3();
  /** Whether the last frame's camera could see it. */
  isInView = true;
  private cupSize: Triple = [1, 1, 1];
  private readonly bones = Array.from({ length: BONE_COUNT }, () => Matrix.Identity());
  private readonly boneData = new Float32Array(BONE_COUNT * 16);
  private readonly hips = Matrix.Identity();
  private look: GuestLook | null = null;
  private playFace: ((pose: Pose) => void) | null = null;

  constructor(scene: Scene) {
    this.mesh = shadedMesh(scene, FIGURE_SHADER, FACE_HEIGHT);
    this.mesh.isVisible = this.mesh.alwaysSelectAsActiveMesh = false;
    this.mesh.doNotSyncBoundingInfo = true;
    this.mesh.isInFrustum = (planes) => (this.isInView = planes.every((plane) => this.reachesOver(plane)));
    this.mesh.material.onBindObservable.add(() => this.mesh.material.getEffect()?.setMatrices('bones', this.boneData));
  }

  /** The height of the hips when standing, in metres. */
  get hipHeight(): number {
    return LEG_LENGTH * BUILDS[this.look?.body ?? 'average'].legs;
  }

  wear(look: GuestLook, figure: VertexData): void {
    this.look = look;
    this.isInView = true;
    figure.applyToMesh(this.mesh);
    // The vertices lie about their joints, so they say nothing of the room that the posed figure needs.
    this.mesh.buildBoundingInfo(new Vector3(-0.8, 0, -0.8), new Vector3(0.8, 2.4, 0.8));
    this.playFace = paintFace(this.mesh.material, look);
  }

  fillCup({ low, high, vessel = 'tallGlass' }: DrinkColours): void {
    const { wide, tall, china } = STAND_IN_CUPS[vessel];
    const glaze = china === undefined ? undefined : Color3.FromHexString(china);
    this.cupSize = [wide, tall, wide];
    this.mesh.material.setColor3Array('drink', [glaze ?? low, glaze ?? high, high]);
  }

  /** `holding` raises the right arm: 1 carries a cup and more lifts it; `showsCup` puts the puppet's own cup in it. */
  pose(pose: Pose, holding: number, showsCup: boolean): void {
    if (!this.look) return;
    const { legs, torso, head } = BUILDS[this.look.body];
    const bone = (name: keyof typeof BONE): Matrix => this.bones[BONE[name]] as Matrix;
    const hips = joint(this.hips, null, [0, this.hipHeight + pose.hop, 0], [pose.lean, 0, pose.sway]);
    joint(bone('torso'), hips, [0, 0, 0], [0, 0, 0], torso);

    const neck = joint(
      bone('prop'),
      hips,
      [0, NECK_HEIGHT * torso[1], 0.01],
      [pose.headPitch - pose.lean * 0.7, pose.headYaw, pose.headRoll],
    );
    joint(bone('head'), neck, [0, HEAD_RADII[1] * head - 0.015, 0], [0, 0, 0], [head, head, head]);

    const legScale: Triple = [Math.sqrt(torso[0]), legs, Math.sqrt(torso[0])];
    joint(bone('leftLeg'), null, [-0.1 * torso[0], this.hipHeight + pose.hop, 0], [-pose.leftLeg, 0, 0], legScale);
    joint(bone('rightLeg'), null, [0.1 * torso[0], this.hipHeight + pose.hop, 0], [-pose.rightLeg, 0, 0], legScale);

    const arm = (side: number, limb: Matrix, held: Matrix, forward: number, out: number, size: Triple): void => {
      const shoulder: Triple = [side * SHOULDER[0] * torso[0], SHOULDER[1] * torso[1], 0.12 * (torso[2] - 1)];
      joint(limb, hips, shoulder, [-forward, 0, side * out]);
      Vector3.TransformCoordinatesFromFloatsToRef(0, -ARM_LENGTH, 0, limb, offset);
      // What is held stays upright, whatever the arm does.
      joint(held, null, offset.asArray(), [0, 0, pose.sway], size);
    };
    const { prop } = this.look;
    const [forward, out] = gripOf(prop);
    arm(
      -1,
      bone('leftArm'),
      bone('prop'),
      Math.min(forward, forward + (1.15 - forward) * pose.propLowered) + pose.leftArmForward * (prop ? 0.3 : 1),
      out + pose.leftArmOut * (prop ? 0.5 : 1),
      [1, 1, 1],
    );
    arm(
      1,
      bone('rightArm'),
      bone('cup'),
      pose.rightArmForward + 1.6 * holding,
      pose.rightArmOut + 0.3 + 0.6 * Math.max(0, holding - 1),
      showsCup ? this.cupSize : [0, 0, 0],
    );

    this.bones.forEach((matrix, index) => matrix.copyToArray(this.boneData, index * 16));
    const world = this.mesh.computeWorldMatrix(true);
    Vector3.TransformCoordinatesToRef(
      bone('cup').getTranslationToRef(offset).addInPlaceFromFloats(0, -0.08, 0.09),
      world,
      this.hand,
    );
    Vector3.TransformCoordinatesToRef(bone('head').getTranslationToRef(offset), world, this.head);
    this.playFace?.(pose);
  }

  private reachesOver(plane: Plane): boolean {
    const { y } = plane.normal;
    return plane.dotCoordinate(this.mesh.position) + y * (y > 0 ? FIGURE.high : FIGURE.low) > -FIGURE.reach;
  }
}
