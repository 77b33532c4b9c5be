import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { CharacterSupportedState, PhysicsCharacterController } from '@babylonjs/core/Physics/v2/characterController';
import { PLAYER_HEIGHT, PLAYER_RADIUS, STEP_HEIGHT } from './playerSize';

/** Metres a second. */
const WALK_SPEED = 3;
/** Seconds in which the pace gets two thirds of the way to the one asked for. */
const PACE_LAG = 0.07;
/** Metres a second, below which the player has stopped. */
const STANDSTILL = 0.01;
/** A longer frame is walked in several steps, so that corners are turned alike at any frame rate. */
const LONGEST_STEP = 1 / 40;
const LONGEST_FRAME = 1;
const STEEPEST_LOOK = 1.4;
/** The cosine of the steepest walkable slope. Any steeper, and the capsule would ride up over low furniture. */
const SLOPE_COSINE = 0.8;
/** The gap that the controller keeps around its capsule, in metres. */
const SKIN = 0.02;
const EYE_HEIGHT = { lowest: 1, highest: 2 };
/** Metres below the spawn at which a player who found a hole starts again. */
const LOST_DEPTH = 5;

function finite(value: number): number {
  return Number.isFinite(value) ? value : 0;
}

/** The first-person camera on Havok's character controller. The scene needs its `Colliders` first. */
export class Player {
  private readonly controller: PhysicsCharacterController;
  private readonly gravity: Vector3;
  private readonly eyeHeight: number;
  private readonly startingPitch: number;
  private readonly authored: Pick<TargetCamera, 'parent' | 'position' | 'rotation' | 'rotationQuaternion'>;
  /** x is to the right and z is forward, at most 1 long. */
  private readonly wish = new Vector3();
  private readonly pace = new Vector3();
  private fallSpeed = 0;
  private isGrounded = false;
  private hasTurned = false;
  private hasMoved = false;

  constructor(
    private readonly camera: TargetCamera,
    private readonly spawn: TransformNode,
  ) {
    const scene = camera.getScene();
    const { parent, position, rotation, rotationQuaternion } = camera;
    this.authored = { parent, position, rotation, rotationQuaternion };
    const eye = camera.computeWorldMatrix();
    const aboveSpawn = eye.getTranslation().y - spawn.computeWorldMatrix(true).getTranslation().y;
    this.eyeHeight = Clamp(aboveSpawn, EYE_HEIGHT.lowest, EYE_HEIGHT.highest);
    this.startingPitch = -Math.asin(Vector3.TransformNormal(Vector3.Forward(), eye).normalize().y);
    Object.assign(camera, { parent: null, position: new Vector3(), rotation: new Vector3(), rotationQuaternion: null });

    this.gravity = scene.getPhysicsEngine()?.gravity ?? Vector3.Zero();
    const capsule = { capsuleHeight: PLAYER_HEIGHT, capsuleRadius: PLAYER_RADIUS - SKIN };
    this.controller = new PhysicsCharacterController(Vector3.Zero(), capsule, scene);
    this.controller.keepDistance = SKIN;
    this.controller.maxStepHeight = STEP_HEIGHT;
    this.controller.maxSlopeCosine = SLOPE_COSINE;
    this.respawn();
  }

  get feet(): Vector3 {
    return this.controller.getPosition().subtractFromFloats(0, PLAYER_HEIGHT / 2 + SKIN, 0);
  }

  /** True when the last update left the view as it was, and the next one will too. */
  get isStill(): boolean {
    return !this.hasMoved && !this.hasTurned && this.isResting;
  }

  private get isResting(): boolean {
    return this.isGrounded && this.wish.lengthSquared() === 0 && this.pace.lengthSquared() === 0;
  }

  respawn(): void {
    const place = this.spawn.computeWorldMatrix(true);
    const facing = Vector3.TransformNormal(Vector3.Forward(), place);
    this.controller.setPosition(place.getTranslation().addInPlaceFromFloats(0, PLAYER_HEIGHT / 2 + SKIN, 0));
    this.camera.rotation.set(this.startingPitch, Math.atan2(facing.x, facing.z), 0);
    this.wish.setAll(0);
    this.pace.setAll(0);
    this.fallSpeed = 0;
    this.isGrounded = false;
    this.carryCamera();
  }

  /** Each from -1 to 1, held until changed. */
  walk(right: number, forward: number): void {
    this.wish.set(finite(right), 0, finite(forward));
    if (this.wish.lengthSquared() > 1) this.wish.normalize();
  }

  /** Turns to the right and down, in radians. */
  look(yaw: number, pitch: number): void {
    const { rotation } = this.camera;
    rotation.y += finite(yaw);
    rotation.x = Clamp(rotation.x + finite(pitch), -STEEPEST_LOOK, STEEPEST_LOOK);
    this.hasTurned ||= yaw !== 0 || pitch !== 0;
  }

  update(seconds: number): void {
    this.hasMoved = this.hasTurned || !this.isResting;
    this.hasTurned = false;
    const elapsed = Clamp(finite(seconds), 0, LONGEST_FRAME);
    const steps = Math.ceil(elapsed / LONGEST_STEP);
    for (let step = 0; step < steps && !this.isResting; step++) this.step(elapsed / steps);
    if (this.feet.y < this.spawn.absolutePosition.y - LOST_DEPTH) this.respawn();
    this.carryCamera();
  }

  /** Puts the camera back where it was authored. */
  dispose(): void {
    this.controller.dispose();
    Object.assign(this.camera, this.authored);
  }

  private step(seconds: number): void {
    const velocity = this.easePace(seconds);
    this.fallSpeed = this.isGrounded ? 0 : this.fallSpeed + this.gravity.y * seconds;
    const ground = this.controller.checkSupport(seconds, Vector3.DownReadOnly);
    // Pressing a supported capsule into the floor makes it creep.
    velocity.y = this.fallSpeed;
    this.controller.setVelocity(velocity);
    this.controller.integrate(seconds, ground, this.gravity);
    const { supportedState } = this.controller.checkSupport(seconds, Vector3.DownReadOnly);
    this.isGrounded = supportedState === CharacterSupportedState.SUPPORTED;
  }

  /** Gives the exact mean velocity over the step, so the distance walked does not depend on the step's length. */
  private easePace(seconds: number): Vector3 {
    const { x: right, z: forward } = this.wish;
    const [sin, cos] = [Math.sin(this.camera.rotation.y), Math.cos(this.camera.rotation.y)];
    const wanted = new Vector3(right * cos + forward * sin, 0, forward * cos - right * sin).scaleInPlace(WALK_SPEED);
    const gap = this.pace.subtract(wanted);
    const left = Math.exp(-seconds / PACE_LAG);
    wanted.addToRef(gap.scale(left), this.pace);
    if (this.pace.length() < STANDSTILL && wanted.length() === 0) this.pace.setAll(0);
    return wanted.addInPlace(gap.scaleInPlace(((1 - left) * PACE_LAG) / seconds));
  }

  private carryCamera(): void {
    this.camera.position.copyFrom(this.feet).addInPlaceFromFloats(0, this.eyeHeight, 0);
  }
}
