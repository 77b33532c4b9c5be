import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { Random } from '../../rules/Random';
import type { Weather } from '../../rules/weather';
import { joinQuads, showQuads } from '../drawing/quads';
import { type ShadedMesh, shadedMesh } from '../drawing/shadedMesh';
import type { Shader } from '../light/litMaterial';
import { type Marked, nodesWithRole } from '../loading/nodesWithRole';

export type SeasonParticles = 'petals' | 'snow' | 'leaves' | 'none';

const MAX_PARTICLES = 900;
/** Half sizes and sway in metres, speed in metres a second, and tumbling in radians a second. */
const FALLS = {
  rain: {
    count: MAX_PARTICLES,
    size: [0.014, 0.26],
    speed: 7,
    sway: 0,
    tumble: 0,
    colours: ['#E4F0FA', '#B7CFE4'],
    alpha: 0.75,
  },
  snow: {
    count: MAX_PARTICLES,
    size: [0.045, 0.045],
    speed: 0.6,
    sway: 0.16,
    tumble: 0,
    colours: ['#FFFFFF', '#F0F6FF'],
    alpha: 0.95,
  },
  petals: {
    count: 520,
    size: [0.055, 0.075],
    speed: 0.45,
    sway: 0.3,
    tumble: 2,
    colours: ['#FF8FB4', '#FFC9DC'],
    alpha: 1,
  },
  leaves: {
    count: 340,
    size: [0.06, 0.11],
    speed: 0.65,
    sway: 0.32,
    tumble: 1.6,
    colours: ['#D8562A', '#F2B53C'],
    alpha: 1,
  },
} as const;

/** A particle's place is a function of time alone: it costs no script, and falls alike at any frame rate. */
const SHADER: Shader = {
  name: 'weather',
  blended: true,
  shared: `
varying vec2 vCorner;
varying vec4 vColour;
uniform vec4 motion;`,
  // path: the height of the fall, and two random shares. motion: time, speed, sway, tumbling.
  vertex: `
attribute vec2 uv;
attribute vec3 path;
uniform vec4 size;
uniform vec3 dark, light;
void main() {
  float time = motion.x;
  float fallen = fract(path.y + time * motion.y * (.75 + .5 * path.z) / path.x);
  float phase = time * (.7 + path.z) + path.y * 40.;
  vec3 centre = position + vec3(sin(phase) * motion.z, -fallen * path.x, cos(phase * .8) * motion.z);
  float turn = motion.w * phase;
  vec2 corner = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * (uv * size.xy * vec2(.7 + .3 * cos(turn * 1.7), 1) * (.65 + .7 * path.z));
  vec3 right = vec3(view[0][0], view[1][0], view[2][0]);
  gl_Position = viewProjection * vec4(centre + right * corner.x + vec3(0, corner.y, 0), 1.);
  vCorner = uv;
  vClear = clearOver(distance(centre, eye));
  // Near a window it catches the light from inside.
  vec3 hour = mix(hourAt(centre), vec3(1, .95, .88), .85 - .45 * smoothstep(0., 4., beyondRoom(centre)));
  vColour = vec4(mix(dark, light, fract(path.y * 31.)) * hour, size.z * min(1., 14. * fallen * (1. - fallen)));
}`,
  fragment: `
void main() {
  vec2 p = vCorner;
  float inside = motion.w > 0. ? 1. - abs(p.x) - p.y * p.y : (1. - dot(p, p)) * .5;
  gl_FragColor = seen(vColour.rgb, vColour.a * clamp(inside * 5., 0., 1.));
}`,
};

/** Scatters the particles' starting points over the tops of the boxes, as many to each as its share of their area. */
function scatter(mesh: ShadedMesh, boxes: readonly AbstractMesh[]): void {
  const random = Random.seeded('weather');
  const sizeOf = (box: AbstractMesh): Vector3 => box.getBoundingInfo().boundingBox.extendSizeWorld;
  const particles = Array.from({ length: MAX_PARTICLES }, () => {
    const box = random.weighted(boxes, (each) => sizeOf(each).x * sizeOf(each).z + 0.01);
    const { minimum, maximum } = box.getBoundingInfo();
    const local = new Vector3(random.float(minimum.x, maximum.x), maximum.y, random.float(minimum.z, maximum.z));
    const start = Vector3.TransformCoordinates(local, box.getWorldMatrix());
    return { position: start.asArray(), path: [Math.max(0.1, 2 * sizeOf(box).y), random.float(), random.float()] };
  });
  for (const kind of ['position', 'path'] as const) {
    mesh.setVerticesData(
      kind,
      particles.flatMap((particle) => [0, 1, 2, 3].flatMap(() => particle[kind])),
      false,
      3,
    );
  }
  joinQuads(mesh);
}

/** The weather's lights and scenery, and what falls outside the windows. */
export class Outdoors {
  private readonly switched: readonly Marked<'weather'>[];
  private readonly mesh: ShadedMesh;
  current: Weather = 'sunny';
  private season: SeasonParticles = 'none';
  private readonly motion = Vector4.Zero();
  private hasChanged = false;

  constructor(scene: Scene) {
    this.switched = nodesWithRole(scene, 'weather');
    const boxes = nodesWithRole(scene, 'outdoors')
      .map(({ node }) => node)
      .filter((node) => node instanceof AbstractMesh);
    for (const box of boxes) {
      box.computeWorldMatrix(true);
      box.setEnabled(false);
    }
    this.mesh = shadedMesh(scene, SHADER);
    this.mesh.material.backFaceCulling = false;
    // Before the window panes, which are blended over it.
    this.mesh.alphaIndex = 0;
    this.mesh.material.setVector4('motion', this.motion);
    if (boxes.length > 0) scatter(this.mesh, boxes);
    this.apply();
  }

  get isStill(): boolean {
    return !this.hasChanged && !this.mesh.isVisible;
  }

  set(weather: Weather): void {
    this.current = weather;
    this.apply();
  }

  /** They drift while the sun shines. */
  setSeason(particles: SeasonParticles): void {
    this.season = particles;
    this.apply();
  }

  update(seconds: number): void {
    // Shaders lose precision on large numbers.
    this.motion.x = (this.motion.x + seconds) % 3600;
    this.hasChanged = false;
  }

  private apply(): void {
    this.hasChanged = true;
    for (const { node, role } of this.switched) node.setEnabled(role.weather === this.current);
    const kind = ({ sunny: this.season, rain: 'rain', cold: 'snow' } as const)[this.current];
    this.mesh.isVisible = kind !== 'none' && this.mesh.getTotalVertices() > 0;
    if (kind === 'none' || !this.mesh.isVisible) return;
    const { count, size, speed, sway, tumble, colours, alpha } = FALLS[kind];
    this.motion.set(this.motion.x, speed, sway, tumble);
    this.mesh.material
      .setVector4('size', new Vector4(size[0], size[1], alpha, 0))
      .setColor3('dark', Color3.FromHexString(colours[0]))
      .setColor3('light', Color3.FromHexString(colours[1]));
    showQuads(this.mesh, count);
  }
}
