/**
 * The rigid pieces of a guest. Each is modelled about its own joint, facing +z: the torso
 * rises from the hips, the head is centred on its origin, limbs hang down, and what is held starts at the hand.
 */
export const BONE = { torso: 0, head: 1, leftArm: 2, rightArm: 3, leftLeg: 4, rightLeg: 5, prop: 6, cup: 7 } as const;
export const BONE_COUNT = 8;

/** How the shader treats a surface. */
export const FINISH = { matt: 0, shiny: 1, glowing: 2, drink: 3, stripes: 4, face: 5 } as const;

/** In metres. */
export const LEG_LENGTH = 0.52;
export const ARM_LENGTH = 0.38;
export const SHOULDER = [0.175, 0.5, 0] as const;
export const NECK_HEIGHT = 0.6;
export const HEAD_RADII = [0.31, 0.275, 0.28] as const;
