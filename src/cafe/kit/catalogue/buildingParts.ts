import type { Arch } from '../../../modelling/joinery';
import type { Prop } from '../Prop';

export const ROOM = { width: 12, depth: 10, height: 3.5, wall: 0.24 };
export const BAY: Arch = { width: 1.9, sill: 0.5, spring: 2.35, top: 3.12 };
export const DOORWAY: Arch = { ...BAY, sill: 0 };
export const WINDOW: Arch = { width: 1.4, sill: 0.88, spring: 2.3, top: 3 };
export const FRONT_GREEN = '#3A8A60';

export function part(id: string, label: string, model: Prop['model'], isSolid = false): Prop {
  return { id, label, group: 'Building', preshaded: true, model, ...(isSolid && { marks: { collider: 'box' } }) };
}
