import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { easeOutBack } from '../../common/easing';
import type { PourForm } from '../../content/pours';
import { Assembly, type Knot, type Triple } from '../../modelling/Assembly';
import { type ShadedMesh, shadedMesh } from '../drawing/shadedMesh';
import type { Portion } from './Contents';
import { ICE_CUBES, SOLIDS, SOLIDS_SHADER, TOPPING } from './drinkShaders';
import { radiusAt } from './measureGlass';
import type { Vessel } from './Vessel';

const CUBES_A_SERVING = 6;
const DROP_TIME = 0.24;
/** An assembly gives a shape its sides by its size in metres, so these are modelled for a rim of this radius. */
const MODEL_RADIUS = 0.2;
/** The finish of what the ingredient does not tint. */
const OWN_COLOUR = 1;

function model(): Assembly {
  const s = new Assembly();
  for (let cube = 0; cube < ICE_CUBES; cube++) {
    s.on(cube).box(
      [0, 0, 0],
      [0.056, 0.056, 0.056],
      [0.45 * Math.sin(cube * 2.1), 0, 0.5 * Math.cos(cube * 1.3)],
      0.016,
    );
  }
  const swirl = Array.from({ length: 26 }, (_, step): Knot => {
    const left = 1 - step / 25;
    return [
      0.13 * left * Math.sin(step * 0.72),
      0.02 + 0.24 * (1 - left) ** 1.25,
      0.13 * left * Math.cos(step * 0.72),
      0.062 * Math.min(1, 0.15 + left * 4),
    ];
  });
  s.on(TOPPING.cream)
    .tube(...swirl)
    .ball([0, 0.03, 0], [0.13, 0.12, 0.13]);
  s.on(TOPPING.scoop).ball([0, 0.05, 0], 0.14);
  s.around(8, () => s.ball([0, 0, 0.12], [0.049, 0.036, 0.045]));
  return s
    .paint('#FFFFFF')
    .on(TOPPING.garnish)
    .within({ turn: [Math.PI / 2, 0, 0] }, () => {
      s.ring(0.11, 0.02).around(7, () => s.ball([0, 0, 0.056], [0.024, 0.02, 0.038]));
      s.paint('#FFFBE0', 1, OWN_COLOUR).ball([0, 0, 0], [0.11, 0.012, 0.11]);
    });
}

/** The ice that floats in a drink, and what is put on top of it. */
export class Solids {
  readonly mesh: ShadedMesh;
  /** Seconds since each cube was let go. */
  private cubeAges: number[] = [];

  constructor(
    glass: Mesh,
    private readonly vessel: Pick<Vessel, 'size'>,
  ) {
    this.mesh = shadedMesh(glass.getScene(), SOLIDS_SHADER);
    model().toVertexData().applyToMesh(this.mesh);
    this.mesh.parent = glass;
  }

  reset(): void {
    this.cubeAges = [];
    this.mesh.isVisible = false;
  }

  /** `surface` is the liquid's height in the glass, and `unrest` runs from 0, still, to 1. */
  update(
    seconds: number,
    portions: readonly Portion[],
    surface: number,
    opacity: number,
    time: number,
    unrest: number,
  ): void {
    const { size: inside } = this.vessel;
    const { floor, depth, rimRadius } = inside;
    const scale = rimRadius / MODEL_RADIUS;
    const [places, tints] = [new Array<number>(SOLIDS * 4).fill(0), new Array<number>(SOLIDS * 4).fill(0)];
    const ofForm = (form: PourForm): Portion[] =>
      portions.filter(({ pour, amount }) => pour.form === form && amount > 0);
    const put = (piece: number, { pour }: Portion, at: Triple, size: number, spin: number): void => {
      places.splice(piece * 4, 4, ...at, size * scale);
      tints.splice(piece * 4, 4, ...Color3.FromHexString(pour.colour).asArray(), spin);
    };

    const [ice] = ofForm('ice');
    const servings = ofForm('ice').reduce((sum, { amount }) => sum + amount, 0);
    const cubes = Math.min(ICE_CUBES, Math.ceil(servings * CUBES_A_SERVING));
    const pitch = 0.6 * rimRadius;
    this.cubeAges = Array.from({ length: cubes }, (_, cube) => (this.cubeAges[cube] ?? 0) + seconds);
    let top = surface;
    this.cubeAges.forEach((age, cube) => {
      const tier = Math.floor(cube / 3);
      const bob = (0.02 + 0.12 * unrest) * rimRadius * Math.sin(time * 4 + cube * 1.9);
      const afloat = surface - (0.1 + 1.15 * (Math.ceil(cubes / 3) - 1 - tier) + 0.09 * (cube % 3)) * pitch + bob;
      const y = Math.max(floor + (tier + 0.58) * pitch, afloat);
      const fallen = Math.min(1, age / DROP_TIME);
      const bounce =
        0.2 * pitch * Math.abs(Math.sin((age - DROP_TIME) * 16)) * Math.exp(-Math.abs(age - DROP_TIME) * 9);
      const out = radiusAt(inside, (y - floor) / depth) - 0.37 * rimRadius;
      const angle = cube * 2.094 + tier + 0.15 * Math.sin(time * 0.6) * Number(y === afloat);
      top = Math.max(top, y);
      if (ice)
        put(
          cube,
          ice,
          [
            out * Math.sin(angle),
            y + (floor + depth + 0.7 * rimRadius - y) * (1 - fallen ** 2) + bounce,
            out * Math.cos(angle),
          ],
          1,
          angle + cube + 3 * fallen,
        );
    });

    const [[scoop], [cream], [garnish]] = [ofForm('scoop'), ofForm('cream'), ofForm('garnish')];
    const aside = scoop && cream ? 0.35 * rimRadius : 0;
    const size = (scoop && cream ? 0.78 : 1) * Math.max(0.85, radiusAt(inside, (top - floor) / depth) / rimRadius);
    if (scoop) put(TOPPING.scoop, scoop, [-aside, top, 0], size * easeOutBack(scoop.amount), 0);
    if (cream)
      put(
        TOPPING.cream,
        cream,
        [aside, top, 0],
        size * Math.min(1, cream.amount) ** 0.5,
        -4 * Math.min(1, cream.amount),
      );
    if (garnish)
      put(TOPPING.garnish, garnish, [-rimRadius * 1.05, floor + depth * 1.04, 0], easeOutBack(garnish.amount), 0);

    this.mesh.isVisible = Boolean(ice ?? scoop ?? cream ?? garnish);
    this.mesh.material
      .setArray4('places', places)
      .setArray4('tints', tints)
      .setVector3('drink', new Vector3(surface, rimRadius, opacity));
  }
}
