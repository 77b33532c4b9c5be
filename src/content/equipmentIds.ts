/** The campaign's twelve pieces, cheapest first. Each has a slot in the scene file. */
export const EQUIPMENT_IDS = [
  'milkShelf',
  'iceMaker',
  'sweetenerJars',
  'spiceRack',
  'mochaSet',
  'syrupPumps',
  'steamWand',
  'teaSet',
  'citrusPress',
  'blender',
  'premiumSteamer',
  'roaster',
] as const;
export type EquipmentId = (typeof EQUIPMENT_IDS)[number];
