import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { VesselKind } from '../../content/vessels';
import { toVertexData } from '../../modelling/toVertexData';
import { TALL_GLASS_CAPACITY } from './layersOf';
import { type GlassSize, measureGlass } from './measureGlass';
import { TALL_GLASS_HEIGHT, VESSEL_MODELS } from './vesselModels';
import { wareMesh } from './wareMesh';

/** After the liquid and the ice. */
const ALPHA_INDEX = 3;

const shapes = new Map<VesselKind, VertexData>();

function shapeOf(kind: keyof typeof VESSEL_MODELS): VertexData {
  const { shape, size } = VESSEL_MODELS[kind];
  const data = shapes.get(kind) ?? toVertexData(shape(size));
  shapes.set(kind, data);
  return data;
}

/** Whatever a drink is in: a copy of the scene's own glass, or one of the game's cups at that glass's scale. */
export class Vessel {
  kind: VesselKind = 'tallGlass';
  /** Its inside, in the units of `root`. */
  size: GlassSize;
  private readonly tallSize: GlassSize;
  private readonly formedAs = new Map<Mesh, VesselKind>();
  private readonly scale: number;
  private readonly meshes: Readonly<Record<'tall' | 'china' | 'clear', Mesh>>;

  constructor(root: Mesh, authored: Mesh) {
    const scene = root.getScene();
    const tall = new Mesh('tall glass', scene);
    authored.geometry?.applyToMesh(tall);
    Object.assign(tall, { material: authored.material, hasVertexAlpha: authored.hasVertexAlpha, isPickable: false });
    this.size = this.tallSize = measureGlass(tall);
    this.scale = this.height / TALL_GLASS_HEIGHT;
    const china = wareMesh(scene, 'china', shapeOf('mug'));
    const clear = wareMesh(scene, 'glassware', shapeOf('teacup'), { isClear: true });
    for (const mesh of [china, clear]) mesh.scaling.setAll(this.scale);
    this.meshes = { tall, china, clear };
    // Now, rather than in the frame of a first order.
    for (const kind of Object.keys(VESSEL_MODELS)) shapeOf(kind as keyof typeof VESSEL_MODELS);
    for (const mesh of Object.values(this.meshes)) Object.assign(mesh, { parent: root, alphaIndex: ALPHA_INDEX });
  }

  get height(): number {
    return this.size.floor + this.size.depth;
  }

  get capacity(): number {
    return this.kind === 'tallGlass' ? TALL_GLASS_CAPACITY : VESSEL_MODELS[this.kind].capacity;
  }

  get isClear(): boolean {
    return this.kind === 'tallGlass' || VESSEL_MODELS[this.kind].isClear;
  }

  become(kind: VesselKind): void {
    if (kind === this.kind) return;
    this.kind = kind;
    const shown = this.meshes[kind === 'tallGlass' ? 'tall' : this.isClear ? 'clear' : 'china'];
    for (const mesh of Object.values(this.meshes)) mesh.isVisible = mesh === shown;
    if (kind === 'tallGlass') return void (this.size = this.tallSize);
    if (this.formedAs.get(shown) !== kind) shapeOf(kind).applyToMesh(shown);
    this.formedAs.set(shown, kind);
    const [{ floor, depth, floorRadius, rimRadius, belly }, { scale }] = [VESSEL_MODELS[kind].size, this];
    this.size = {
      floor: floor * scale,
      depth: depth * scale,
      floorRadius: floorRadius * scale,
      rimRadius: rimRadius * scale,
      belly,
    };
  }
}
