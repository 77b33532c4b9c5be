import type { Collider, Marks } from '../../cafe/schema/marks';
import type { Shape } from '../../modelling/Shape';
import type { Random } from '../../rules/Random';
import type { Finish } from './finishes';

/** A prop's shapes by finish. The first finish becomes the root mesh, and the others its children. */
export type Model = Partial<Record<Finish, readonly Shape[]>>;

/** An entry in the catalogue. It is modelled in metres, standing on the origin with its front towards +Z. */
export interface Prop {
  readonly id: string;
  readonly label: string;
  readonly group: 'Plants' | 'Furniture' | 'Bar' | 'Equipment' | 'Decor' | 'Building' | 'Outdoors';
  /** The root mesh's metadata. */
  readonly marks?: Marks;
  /** An unseen collider, for a prop that its root mesh's bounds would fit badly. */
  readonly blocker?: { readonly collider: Collider; readonly size: readonly [x: number, y: number, z: number] };
  /** The size of the contact shadow. A prop that hangs has none. */
  readonly footprint?: readonly [width: number, depth: number];
  /** Set where the shading is painted by the model itself: surfaces too large or plain for baked occlusion. */
  readonly preshaded?: boolean;
  /** The generator is seeded by the prop's id, so every copy is alike. */
  model(random: Random): Model;
}
