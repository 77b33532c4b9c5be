import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import type { FloorPlan } from '../../rules/room/FloorPlan';
import type { Lamps } from '../light/Lamps';
import type { Colliders } from '../player/Colliders';
import type { MergedRoom } from '../rendering/MergedRoom';
import { marksOf } from '../rendering/owners';
import type { RoleName } from '../schema/marks';
import type { FloorPlanReader } from './readFloorPlan';

/** In the world. The yaw is in radians from +z towards +x. */
export interface Placing {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
}

/** All that follows a prop. */
interface Followers {
  readonly room: MergedRoom;
  readonly colliders: Colliders;
  readonly lamps: Lamps;
  readonly floor: FloorPlanReader;
  onChanged(plan: FloorPlan): void;
}

/** The game is built round these, so whatever holds one stays where it was authored. */
const FIXTURES: readonly (RoleName | undefined)[] = [
  'shell',
  'station',
  'cup',
  'equipment',
  'menuBoard',
  'door',
  'queue',
  'spawn',
  'player',
  'view',
  'outdoors',
];

const SAG = { drop: 0.3, spread: 0.08, thirsty: Color3.FromHexString('#7FA048'), dry: Color3.FromHexString('#B89440') };

const UNLIT = Color3.FromHexString('#77705F');

function familyOf(root: Node): Node[] {
  return [root, ...root.getDescendants()];
}

function meshesOf(root: Node): AbstractMesh[] {
  return familyOf(root).filter((node) => node instanceof AbstractMesh);
}

function isWithinFixture(node: Node | null): boolean {
  return node !== null && (FIXTURES.includes(marksOf(node).role) || isWithinFixture(node.parent));
}

function checkPlacing({ x, y, z, yaw }: Placing): void {
  if (![x, y, z, yaw].every(Number.isFinite)) throw new RangeError(`A prop cannot go to ${[x, y, z]}, turned ${yaw}.`);
}

/**
 * The live layer of the café. A prop is a mesh with all that is on it, and is named by its id in the scene file. Its
 * collider, its shadow, its light and the guests' routes follow each change at once.
 */
export class Props {
  private readonly byId = new Map<string, TransformNode>();
  /** For each change since the café was opened, its way back. A prop that is moved twice needs only the first. */
  private readonly undoings = new Map<string, () => void>();
  private readonly leafScalings = new WeakMap<AbstractMesh, Vector3>();
  private isHushed = false;

  /** Call it before the merged meshes leave the scene. */
  constructor(
    scene: Scene,
    private readonly followers: Followers,
  ) {
    for (const mesh of scene.meshes) if (!mesh.doNotSerialize) this.byId.set(mesh.id, mesh);
  }

  /** Of the props that can be changed, and of their parts. */
  get ids(): string[] {
    return [...this.byId].filter(([, node]) => this.isLoose(node)).map(([id]) => id);
  }

  get plan(): FloorPlan {
    return this.followers.floor.plan;
  }

  /** Undefined for what is not there, or cannot be changed. */
  nodeOf(id: string): TransformNode | undefined {
    const node = this.byId.get(id);
    return node && this.isLoose(node) ? node : undefined;
  }

  /** The walls that are painted, or the floor. */
  meshesOfSurface(surface: 'wall' | 'floor'): AbstractMesh[] {
    return [...this.byId.values()]
      .filter((node) => node instanceof AbstractMesh)
      .filter(({ material, name }) =>
        surface === 'wall'
          ? /wall paint$/i.test(material?.id ?? '')
          : material?.id === 'kit/floor' && /floor|tiles/i.test(name),
      );
  }

  refinish(surface: 'wall' | 'floor', colour: string): void {
    const meshes = new Set(this.meshesOfSurface(surface));
    this.remember(`finish ${surface}`, () => this.followers.room.recolour(meshes, undefined));
    this.followers.room.recolour(meshes, Color3.FromHexString(colour));
    this.announce();
  }

  switchLamp(id: string, isOn: boolean): void {
    const { room, lamps } = this.followers;
    const root = this.find(id);
    const bulbs = meshesOf(root).filter((mesh) => marksOf(mesh).role === 'lamp');
    const show = (shines: boolean): void => {
      lamps[shines ? 'measure' : 'forget'](bulbs);
      room.recolour(new Set(bulbs), shines ? undefined : UNLIT);
      this.announce();
    };
    this.remember(`switch ${root.uniqueId}`, () => show(true));
    show(isOn);
  }

  /** Makes many changes, and tells the guests and the cameras of them once. */
  together(change: () => void): void {
    const { isHushed } = this;
    this.isHushed = true;
    try {
      change();
    } finally {
      this.isHushed = isHushed;
      this.announce();
    }
  }

  placeOf(id: string): Placing {
    const world = this.find(id).computeWorldMatrix(true);
    const [{ x, y, z }, forward] = [world.getTranslation(), Vector3.TransformNormal(Vector3.Forward(), world)];
    return { x, y, z, yaw: Math.atan2(forward.x, forward.z) };
  }

  /**
   * @param model From `loadProp`. It is copied, and can be used again.
   * @param on The prop that it stands on, and moves with.
   */
  add(id: string, model: TransformNode, placing: Placing, on?: string): void {
    if (this.byId.has(id)) throw new Error(`The café already has a prop "${id}".`);
    checkPlacing(placing);
    const base = on === undefined ? undefined : this.find(on);
    const root = model.clone(id, null);
    if (!root) throw new Error(`"${model.name}" cannot be copied.`);
    familyOf(root).forEach((node, index) => (node.id = index === 0 ? id : `${id}/${index}`));
    this.byId.set(id, root);
    if (base) root.setParent(base);
    this.put(root, placing);
    this.followers.room.add(meshesOf(root));
    this.measure(root);
    this.undoings.set(`add ${root.uniqueId}`, () => this.discard(root));
  }

  move(id: string, placing: Placing): void {
    const root = this.find(id);
    checkPlacing(placing);
    const { position, rotation, rotationQuaternion, scaling } = root;
    this.remember(`move ${root.uniqueId}`, () => {
      Object.assign(root, { position, rotation, rotationQuaternion, scaling });
      this.follow(root);
    });
    this.put(root, placing);
    this.follow(root);
  }

  /** Dyes the prop's own mesh, not its leaves or what stands on it. @param colour `#RRGGBB`, or null for its own. */
  recolour(id: string, colour: string | null): void {
    const root = this.find(id);
    if (colour !== null && !/^#[0-9a-f]{6}$/i.test(colour))
      throw new RangeError(`"${colour}" is not a colour such as "#4F8F5B".`);
    const body = new Set(meshesOf(root).slice(0, 1));
    this.remember(`dye ${root.uniqueId}`, () => this.followers.room.recolour(body, undefined));
    this.followers.room.recolour(body, colour === null ? undefined : Color3.FromHexString(colour));
    this.announce();
  }

  /** Lets a plant's leaves, which are its children, sag and fade. @param share From 0, as authored, to 1. */
  droop(id: string, share: number): void {
    const { room } = this.followers;
    const root = this.find(id);
    const leaves = root.getChildMeshes(true).filter((mesh) => !mesh.hasVertexAlpha && !marksOf(mesh).collider);
    for (const leaf of leaves) {
      const authored = this.leafScalings.get(leaf) ?? leaf.scaling;
      this.leafScalings.set(leaf, authored);
      leaf.scaling = authored.multiplyByFloats(1 + SAG.spread * share, 1 - SAG.drop * share, 1 + SAG.spread * share);
      leaf.computeWorldMatrix(true);
    }
    if (share > 0) this.remember(`droop ${root.uniqueId}`, () => this.droop(id, 0));
    room.move(new Set(leaves));
    room.recolour(new Set(leaves), share > 0 ? Color3.Lerp(SAG.thirsty, SAG.dry, share) : undefined);
    this.announce();
  }

  remove(id: string): void {
    const root = this.find(id);
    if (this.undoings.has(`add ${root.uniqueId}`)) return this.discard(root);
    const [{ parent }, putBack] = [root, this.takeOut(root)];
    // Or it would come back with the next move of whatever it stood on.
    root.parent = null;
    this.undoings.set(`remove ${root.uniqueId}`, () => {
      root.parent = parent;
      root.setEnabled(true);
      for (const mesh of meshesOf(root)) this.byId.set(mesh.id, mesh);
      putBack();
      this.measure(root);
    });
  }

  /** Back to the café as authored. */
  restore(): void {
    if (this.undoings.size === 0) return;
    this.together(() => {
      for (const undo of [...this.undoings.values()].reverse()) undo();
    });
    this.undoings.clear();
  }

  private isLoose(node: Node): boolean {
    return !isWithinFixture(node) && !node.getDescendants().some((part) => FIXTURES.includes(marksOf(part).role));
  }

  private find(id: string): TransformNode {
    const node = this.byId.get(id);
    if (!node) throw new Error(`The café has no prop "${id}".`);
    if (!this.isLoose(node)) throw new Error(`"${id}" is part of the building or the bar, and cannot be changed.`);
    return node;
  }

  private remember(change: string, undo: () => void): void {
    if (!this.undoings.has(change)) this.undoings.set(change, undo);
  }

  /** Keeps the prop's size and tilt. */
  private put(root: TransformNode, { x, y, z, yaw }: Placing): void {
    const now = this.placeOf(root.id);
    const world = root
      .getWorldMatrix()
      .multiply(Matrix.Translation(-now.x, -now.y, -now.z))
      .multiply(Matrix.RotationY(yaw - now.yaw))
      .multiply(Matrix.Translation(x, y, z));
    const local = root.parent ? world.multiply(Matrix.Invert(root.parent.getWorldMatrix())) : world;
    const [scaling, rotationQuaternion, position] = [new Vector3(), new Quaternion(), new Vector3()];
    local.decompose(scaling, rotationQuaternion, position, root);
    Object.assign(root, { scaling, rotationQuaternion, position });
    for (const node of familyOf(root)) node.computeWorldMatrix(true);
  }

  private follow(root: TransformNode): void {
    for (const node of familyOf(root)) node.computeWorldMatrix(true);
    this.followers.room.move(new Set(meshesOf(root)));
    this.measure(root);
  }

  private measure(root: TransformNode): void {
    const { colliders, lamps, floor } = this.followers;
    colliders.measure(meshesOf(root));
    for (const follower of [lamps, floor]) follower.measure(familyOf(root));
    this.announce();
  }

  private takeOut(root: TransformNode): () => void {
    const { room, colliders, lamps, floor } = this.followers;
    const meshes = meshesOf(root);
    for (const { id } of [root, ...meshes]) this.byId.delete(id);
    root.setEnabled(false);
    colliders.forget(meshes);
    colliders.refresh();
    for (const follower of [lamps, floor]) follower.forget(familyOf(root));
    this.announce();
    return room.remove(new Set(meshes));
  }

  private discard(root: TransformNode): void {
    this.takeOut(root);
    for (const { uniqueId } of familyOf(root))
      for (const change of ['add', 'move', 'dye', 'switch', 'droop']) this.undoings.delete(`${change} ${uniqueId}`);
    root.dispose();
  }

  private announce(): void {
    if (!this.isHushed) this.followers.onChanged(this.plan);
  }
}
