import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Face, GuestLook } from '../../content/looks';
import { FACE_COLOURS, FACE_PARTS } from './figureShader';
import type { Pose } from './moods';
import { INK } from './parts/part';

/** Lengths are in metres. */
const EYES: Record<
  Face['eyes'],
  { size: [number, number]; whites: number; lashes?: number; lid?: number; slant?: number }
> = {
  round: { size: [0.053, 0.064], whites: 1 },
  dot: { size: [0.03, 0.042], whites: 0 },
  lashes: { size: [0.054, 0.067], whites: 1, lashes: 1 },
  sleepy: { size: [0.055, 0.062], whites: 1, lid: 0.3, slant: -0.05 },
  sharp: { size: [0.056, 0.056], whites: 1, lid: 0.24, slant: 0.3 },
  smiling: { size: [0.036, 0.046], whites: 0, lid: 1 },
};
const MOUTHS: Record<Face['mouth'], { curve: number; open?: number; width: number; style?: number }> = {
  smile: { curve: 0.85, width: 0.048 },
  grin: { curve: 0.9, open: 0.55, width: 0.056 },
  flat: { curve: 0.35, width: 0.028 },
  frown: { curve: -0.7, width: 0.04 },
  cat: { curve: 0.3, width: 0.052, style: 1 },
  fangs: { curve: 0.6, width: 0.058, style: 2 },
};
const BROWS: Record<NonNullable<Face['brows']>, { tilt: number; thickness: number }> = {
  soft: { tilt: 0.15, thickness: 0.006 },
  thick: { tilt: 0.1, thickness: 0.014 },
  stern: { tilt: -0.7, thickness: 0.011 },
  worried: { tilt: 0.9, thickness: 0.007 },
};

/** Sets the face's colours and shapes, and returns what plays a pose on it. */
export function paintFace(material: ShaderMaterial, { face, species, hair, colours }: GuestLook): (pose: Pose) => void {
  const [eyes, mouth, brows] = [EYES[face.eyes], MOUTHS[face.mouth], BROWS[face.brows ?? 'soft']];
  const [isRobot, isAlien, isFrog] = [species === 'robot', species === 'alien', species === 'frog'];
  const iris = Color3.FromHexString(face.eyeColour ?? (isRobot ? '#7DF2E6' : eyes.whites ? '#8A5636' : INK));
  const ink = isRobot ? iris : Color3.FromHexString(INK);
  const browColour = hair ? Color3.FromHexString(hair.colour).scale(0.8) : ink;
  const paints = { ink, iris, browColour, accent: Color3.FromHexString(colours.accent) };
  const values = [
    ...FACE_PARTS.flatMap(() => [0, 0, 0, 0]),
    ...FACE_COLOURS.flatMap((name) => paints[name].toColor4().asArray()),
  ];
  material.setArray4('face', values);
  const [width, height] = isAlien ? [0.075, 0.066] : eyes.size;
  const set = (name: (typeof FACE_PARTS)[number], x: number, y: number, z: number, w: number): void => {
    const at = 4 * FACE_PARTS.indexOf(name);
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = w;
  };
  set('eyeShape', width, height, isRobot || isAlien ? 0 : eyes.whites, eyes.lashes ?? 0);
  const cheeks = (kind: Face['cheeks']): number => Number(face.cheeks === kind);
  const beams = face.eyes === 'smiling';

  return (pose) => {
    // Eyes that smile at rest open when there is nothing to smile about.
    const isGlum = pose.smile < -0.5;
    const lid = Math.max(pose.lid, beams && isGlum ? 0 : (eyes.lid ?? 0));
    const open = Math.max(pose.mouthOpen, isGlum ? 0 : (mouth.open ?? 0));
    const curve = Clamp(mouth.curve + pose.smile * (pose.smile > 0 ? 1 - mouth.curve : 1), -1.2, 1.2);
    set(
      'eyePlace',
      isFrog ? 0.16 : 0.118,
      isFrog ? 0.19 : -0.028,
      (eyes.slant ?? 0) + 0.45 * pose.glare,
      isAlien ? 0.35 : 0,
    );
    set('eyes', lid, beams && !isGlum ? 1 : pose.joy, pose.gazeX, pose.gazeY);
    set(
      'mouth',
      curve,
      open,
      isFrog ? 0.08 : mouth.width + (0.058 - mouth.width) * pose.joy,
      isGlum && mouth.style === 1 ? 0 : (mouth.style ?? 0),
    );
    set('brows', Clamp(brows.tilt * (1 - pose.joy) + pose.worry, -1.1, 1.1), pose.browRaise, brows.thickness, 0);
    set(
      'cheeks',
      Math.min(1, 0.2 + 0.5 * cheeks('blush') + pose.blush),
      cheeks('freckles'),
      cheeks('tired'),
      pose.gloom,
    );
  };
}
