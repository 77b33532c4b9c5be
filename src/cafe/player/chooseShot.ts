import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';

/** Where the cup's middle should be and how tall it should look, as shares of the canvas. */
export interface Framing {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  /** How steeply it is looked down on, in radians. */
  readonly elevation: number;
  /** The part of the canvas that no panel covers. By default, all of it. */
  readonly clear?: { readonly top: number; readonly right: number; readonly bottom: number };
}

/** A framing, and the radians by which the camera has gone round the cup from the view. */
export interface Shot extends Framing {
  readonly swing: number;
}

export interface Stage {
  /** Where the view's camera is, and the middle of the cup. */
  readonly from: Vector3;
  readonly middle: Vector3;
  readonly aspect: number;
  readonly faces: readonly Vector3[];
  isClear(from: Vector3, to: Vector3): boolean;
}

export interface Pose {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  /** The tangent of half the field of view, from top to bottom. */
  readonly halfHeight: number;
}

/** In metres: the height that is framed, a face's radius, and how far round the cup's middle the view must be clear. */
const [SUBJECT_HEIGHT, FACE_RADIUS, CUP_REACH] = [0.26, 0.25, 0.085];
const SWINGS = [0.3, -0.3, 0.45, -0.45, 0.15, -0.15, 0.6, -0.6, 0, 0.75, -0.75, 0.9, -0.9, 1.05, -1.05];
const RISES = [0, -0.1, 0.15, 0.3, 0.45];
/** A zoom, and the share of the clear width by which the cup moves right to make room for a face. */
const CROPS = [
  [1, 0],
  [0.85, 0],
  [0.85, 0.1],
  [0.72, 0],
  [0.72, 0.12],
] as const;
/** Against 1 for each radian of swing. */
const COST = { cutFace: 20, faceBehindPour: 2.5, wideSwing: 4, rise: 4, zoom: 3, changeOfMind: 0.4 };

/** The camera stays as far from the cup as the view is, and zooms. */
export function poseOf(shot: Shot, { from, middle, aspect }: Pick<Stage, 'from' | 'middle' | 'aspect'>): Pose {
  const distance = Vector3.Distance(from, middle);
  const bearing = Math.atan2(middle.x - from.x, middle.z - from.z) - shot.swing;
  const sight = Vector3.Forward().applyRotationQuaternion(Quaternion.RotationYawPitchRoll(bearing, shot.elevation, 0));
  const halfHeight = SUBJECT_HEIGHT / shot.height / distance / 2;
  const yaw = bearing - Math.atan(((2 * shot.x - 1) * halfHeight * aspect) / Math.cos(shot.elevation));
  const pitch = shot.elevation - Math.atan((2 * shot.y - 1) * halfHeight);
  return {
    position: middle.subtract(sight.scale(distance)),
    rotation: Quaternion.RotationYawPitchRoll(yaw, pitch, 0),
    halfHeight,
  };
}

interface SeenFace {
  readonly place: Vector3;
  readonly cost: number;
}

/** The faces that are in the picture, wholly or in part. */
function facesIn(shot: Shot, stage: Stage): SeenFace[] {
  const { position, rotation, halfHeight } = poseOf(shot, stage);
  const toView = Matrix.Compose(Vector3.One(), rotation, position).invert();
  const { top, right, bottom } = shot.clear ?? { top: 0, right: 1, bottom: 1 };
  return stage.faces.flatMap((place) => {
    const seen = Vector3.TransformCoordinates(place, toView);
    const perMetre = 1 / (2 * halfHeight * seen.z);
    const [x, y] = [0.5 + (seen.x * perMetre) / stage.aspect, 0.5 - seen.y * perMetre];
    const [wide, tall] = [(FACE_RADIUS * perMetre) / stage.aspect, FACE_RADIUS * perMetre];
    if (seen.z < FACE_RADIUS || x < -wide || x > 1 + wide || y < -tall || y > 1 + tall) return [];
    const isWhole = x > wide && x < right - wide && y > top + tall && y < bottom - tall;
    // The hand comes from the right, and a pour before a face would seem to run out of its nose.
    const cost = isWhole ? COST.faceBehindPour * Clamp((x - shot.x) / wide + 1.4) : COST.cutFace / seen.z ** 2;
    return { place, cost };
  });
}

function seesCup(shot: Shot, stage: Stage): boolean {
  const { position, rotation } = poseOf(shot, stage);
  return [
    [0, 0],
    [-1, 0],
    [1, 0],
    [0, -0.5],
  ].every(([across = 0, up = 0]) => {
    const offset = new Vector3(across, up, -1).scaleInPlace(CUP_REACH).applyRotationQuaternion(rotation);
    return stage.isClear(position, stage.middle.add(offset));
  });
}

/** Of the faces in the picture, those that something in the room stands before. */
function hiddenCost(shot: Shot, stage: Stage): number {
  const { position } = poseOf(shot, stage);
  return facesIn(shot, stage)
    .filter(({ place }) => !stage.isClear(position, place))
    .reduce((sum, { place }) => sum + COST.cutFace / Vector3.DistanceSquared(position, place), 0);
}

/** The shot nearest to the framing in which nothing hides the cup, and each face is whole or out of the picture. */
export function chooseShot(framing: Framing, stage: Stage, current?: Shot): Shot {
  const ranked = SWINGS.flatMap((swing) =>
    RISES.flatMap((rise) =>
      CROPS.map(([zoom, shift]) => {
        const x = framing.x + shift * (framing.clear?.right ?? 1);
        const shot = { ...framing, x, swing, elevation: framing.elevation + rise, height: framing.height * zoom };
        const isNew = current && (current.swing !== swing || current.elevation !== shot.elevation);
        const detour =
          Math.abs(swing) + COST.wideSwing * swing ** 4 + shift + COST.rise * Math.abs(rise) + COST.zoom * (1 - zoom);
        return {
          shot,
          cost:
            detour + facesIn(shot, stage).reduce((sum, face) => sum + face.cost, 0) + (isNew ? COST.changeOfMind : 0),
        };
      }),
    ),
  ).sort((a, b) => a.cost - b.cost);
  // Lines of sight are dear, so they are tested from the cheapest shot up, and only while one could still win.
  let best = { shot: ranked[0]?.shot ?? { ...framing, swing: 0 }, cost: Infinity };
  const blocked = new Set<string>();
  for (const { shot, cost } of ranked) {
    const place = `${shot.swing} ${shot.elevation}`;
    if (cost >= best.cost) break;
    if (blocked.has(place) || !seesCup(shot, stage)) blocked.add(place);
    else best = [best, { shot, cost: cost + hiddenCost(shot, stage) }].reduce((a, b) => (b.cost < a.cost ? b : a));
  }
  return best.shot;
}
