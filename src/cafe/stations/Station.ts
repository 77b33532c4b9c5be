import { BoundingBox } from '@babylonjs/core/Culling/boundingBox';
import type { Ray } from '@babylonjs/core/Culling/ray';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import '@babylonjs/core/Rendering/outlineRenderer';
import { ARM_REACH } from '../../rules/room/WalkGrid';

const GLOW = Color3.FromHexString('#FFD978');
/** The glow's opacity breathes by `swing` around `mean`, at `rate` radians a second. */
const BREATH = { mean: 0.13, swing: 0.05, rate: 5 };
const OUTLINE = { colour: Color3.FromHexString('#FFE9A8'), metres: 0.009 };
/** How much a lit station grows. */
const SWELL = 0.05;
/** Seconds to swell or shrink back. */
const FADE = 0.12;
/** A used station squashes by `depth` and wobbles back in three swings: radians a second, decay a second, and seconds. */
const SPRING = { depth: 0.2, rate: 24, damping: 7, duration: (3 * Math.PI) / 24 };
/** Metres by which the aim may miss. */
const AIM_SLACK = 0.03;
/** Metres that the eye may move before it is asked again what stands between it and a station. */
const SAME_PLACE = 0.15;
const CORE = 0.35;

/** One ingredient's prop on the bar. */
export class Station {
  isLit = false;
  private readonly meshes: readonly AbstractMesh[];
  private readonly restingScale: Vector3;
  /** Of each mesh at rest, in the world, so that neither a swell nor a wobble changes what is aimed at. */
  private readonly bounds: readonly BoundingBox[];
  /** Of its origin at rest, in the world. */
  readonly place: Vector3;
  private readonly middle: Vector3;
  /** The crosshair asks on every frame of a walk, and a ray through Havok is slow. */
  private lastSight: { readonly eye: Vector3; readonly isClear: boolean } | null = null;
  private isLifted = false;
  private hasShifted = false;
  private glow = 0;
  private age = 0;
  private sinceUse = SPRING.duration;

  constructor(readonly node: TransformNode) {
    const shapes = [node, ...node.getChildMeshes()]
      .filter((part) => part instanceof AbstractMesh)
      .filter((mesh) => mesh.isVisible && mesh.getTotalVertices() > 0);
    // A contact shadow is wider than its prop, and must neither glow nor catch the aim.
    const solid = shapes.filter((mesh) => mesh.getBoundingInfo().boundingBox.extendSize.y > AIM_SLACK / 10);
    this.meshes = solid.length > 0 ? solid : shapes;
    this.bounds = this.meshes.map((mesh) => {
      const { minimum, maximum } = mesh.getBoundingInfo();
      return new BoundingBox(minimum, maximum, mesh.computeWorldMatrix(true).clone());
    });
    const { corners } = this;
    this.middle = corners
      .reduce((sum, corner) => sum.addInPlace(corner), new Vector3())
      .scaleInPlace(1 / corners.length);
    this.place = node.computeWorldMatrix(true).getTranslation();
    this.restingScale = node.scaling.clone();
  }

  get isStill(): boolean {
    return !this.isLit && !this.hasShifted && this.glow === 0 && this.sinceUse >= SPRING.duration;
  }

  /** The corners of the middle of its bounds, in the world. A view that holds them shows most of it. */
  get core(): Vector3[] {
    const { middle } = this;
    return this.corners.map((corner) => Vector3.Lerp(middle, corner, CORE));
  }

  private get corners(): Vector3[] {
    return this.bounds.flatMap((box) => box.vectorsWorld);
  }

  isNear(ray: Ray): boolean {
    return this.bounds.some((box) => ray.intersectsBoxMinMax(box.minimumWorld, box.maximumWorld, AIM_SLACK));
  }

  /** How far along the ray its surface is, or Infinity. */
  distanceAlong(ray: Ray): number {
    return ray.intersectsMeshes([...this.meshes])[0]?.distance ?? Infinity;
  }

  /** How far the ray passes from its middle. */
  distanceFrom(ray: Ray): number {
    return this.middle.subtract(ray.origin).cross(ray.direction).length();
  }

  /** Whether a hand at the eye could touch it. @param firstHit Where a line first meets something solid. */
  isInReach(eye: Vector3, firstHit: (from: Vector3, to: Vector3) => Vector3 | null): boolean {
    const distanceTo = (point: Vector3): number =>
      Math.min(
        ...this.bounds.map((box) => Vector3.Distance(point, Vector3.Clamp(point, box.minimumWorld, box.maximumWorld))),
      );
    if (distanceTo(eye) > ARM_REACH) return false;
    if (!this.lastSight || Vector3.Distance(this.lastSight.eye, eye) > SAME_PLACE) {
      const hit = firstHit(eye, this.middle);
      this.lastSight = { eye: eye.clone(), isClear: !hit || distanceTo(hit) < AIM_SLACK };
    }
    return this.lastSight.isClear;
  }

  forgetSight(): void {
    this.lastSight = null;
  }

  /** While it is in the barista's hand, it shrinks away. Switching it off would have all shadows drawn again. */
  setLifted(isLifted: boolean): void {
    this.hasShifted ||= isLifted !== this.isLifted;
    this.isLifted = isLifted;
  }

  use(): void {
    this.sinceUse = 0;
  }

  update(seconds: number): void {
    if (this.isStill) return;
    this.hasShifted = false;
    this.glow = this.isLit ? Math.min(1, this.glow + seconds / FADE) : Math.max(0, this.glow - seconds / FADE);
    this.sinceUse += seconds;
    this.age += seconds;
    const wobble = Math.exp(-SPRING.damping * this.sinceUse) * Math.sin(SPRING.rate * this.sinceUse);
    const squash = this.sinceUse < SPRING.duration ? SPRING.depth * wobble : 0;
    const size = this.isLifted ? 0.001 : 1 + SWELL * this.glow;
    const girth = size * (1 + squash / 2);
    this.node.scaling = this.restingScale.multiplyByFloats(girth, size * (1 - squash), girth);
    for (const mesh of this.meshes) {
      const drawn = mesh instanceof InstancedMesh ? mesh.sourceMesh : mesh;
      drawn.renderOverlay = this.isLit;
      drawn.renderOutline = this.isLit && !this.isLifted && !drawn.material?.needAlphaBlendingForMesh(drawn);
      drawn.outlineColor = OUTLINE.colour;
      drawn.outlineWidth = (OUTLINE.metres * this.glow) / Math.abs(mesh.absoluteScaling.y);
      drawn.overlayColor = GLOW;
      drawn.overlayAlpha = this.glow * (BREATH.mean + BREATH.swing * Math.sin(BREATH.rate * this.age));
    }
  }
}
