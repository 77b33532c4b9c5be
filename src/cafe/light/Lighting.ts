import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import type { Effect } from '@babylonjs/core/Materials/effect';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { type DayPhase, phaseOf } from '../../rules/timeOfDay';
import type { Weather } from '../../rules/weather';
import { type DayLooks, readDayLooks } from '../schema/dayLooks';
import { type Daylight, daylightOf } from './daylight';
import { type Hour, hourOf } from './hourOf';
import { Lamps } from './Lamps';
import { type Box, roomBoxes } from './roomBox';
import { turnSun } from './turnSun';

const BLACK = Color3.Black();

interface Values {
  readonly colours: readonly (readonly [string, Color3])[];
  readonly vectors: readonly (readonly [string, Vector3])[];
}

function isSameLight(a: Values, b: Values): boolean {
  return (
    a.colours.every(([, colour], index) => b.colours[index]?.[1].equals(colour)) &&
    a.vectors.every(([, vector], index) => b.vectors[index]?.[1].equals(vector))
  );
}

/** Each of Babylon's fogs leaves `exp(-x d - y d²) (z - w d)` of a colour at distance d. */
function fogTerms({ fogMode, fogDensity, fogStart, fogEnd }: Scene): [number, number, number, number] {
  if (fogMode === Scene.FOGMODE_EXP) return [fogDensity, 0, 1, 0];
  if (fogMode === Scene.FOGMODE_EXP2) return [0, fogDensity ** 2, 1, 0];
  if (fogMode === Scene.FOGMODE_LINEAR) return [0, 0, fogEnd / (fogEnd - fogStart), 1 / (fogEnd - fogStart)];
  return [0, 0, 1, 0];
}

function towards(light: DirectionalLight | undefined): Vector3 {
  const way = light?.computeTransformedInformation() ? light.transformedDirection : light?.direction;
  return way?.normalizeToNew().negateInPlace() ?? Vector3.Up();
}

/** The one light of a café: the weather's authored lights, tinted and turned by the hour, and the lamps. */
export class Lighting {
  readonly lamps: Lamps;
  /** Any will do where the weather has no sun: a shader that can read a shadow map must be given one. */
  readonly anyShadows: ShadowGenerator | undefined;
  hour: Hour;
  /** Towards the sun as last drawn, or null if the weather hides it. */
  sunward: Vector3 | null = null;
  private readonly looks: DayLooks;
  readonly indoors: Box;
  private daylight: Daylight = {};
  /** What each shader program was last given. Meshes share programs, which keep their values. */
  private readonly given = new WeakMap<object, { drawing: number; values: Values }>();
  private values: Values = { colours: [], vectors: [] };
  private moment = '';
  private sunFor = '';
  private drawings = 0;

  constructor(private readonly scene: Scene) {
    const { indoors, grounds } = roomBoxes(scene);
    this.indoors = indoors;
    this.lamps = new Lamps(scene, grounds);
    this.looks = readDayLooks(scene.metadata).looks;
    const generators = scene.lights.map((light) => daylightOf([light]).shadows);
    this.anyShadows =
      scene.getEngine().version > 1 ? generators.find((each) => each instanceof ShadowGenerator) : undefined;
    this.hour = hourOf(this.looks, phaseOf('noon'), 'sunny', true);
  }

  /** True if the hour has changed. */
  set(phase: DayPhase, weather: Weather): boolean {
    const hasLamps = this.lamps.count > 0;
    const moment = [phase, weather, hasLamps].join();
    const hasChanged = moment !== this.moment;
    this.moment = moment;
    if (hasChanged) this.hour = hourOf(this.looks, phase, weather, hasLamps);
    this.lamps.shine(this.hour.lamps);
    return hasChanged;
  }

  /**
   * Babylon's own lights and fog show the hour while `render` runs, for the shadow map and for materials that Babylon
   * draws. Afterwards they are as authored again, so the editor never saves an hour into them.
   */
  during(render: () => void): void {
    const { scene, hour } = this;
    const { sky, sun, fill, shadows } = (this.daylight = daylightOf(scene.lights.filter((light) => light.isEnabled())));
    const undo: (() => void)[] = [];
    const change = <Thing extends object>(
      thing: Thing | undefined,
      changes: (thing: Thing) => Partial<Thing>,
    ): void => {
      if (!thing) return;
      const wanted = changes(thing);
      const before = Object.fromEntries(Object.keys(wanted).map((key) => [key, Reflect.get(thing, key)]));
      undo.push(() => Object.assign(thing, before));
      Object.assign(thing, wanted);
    };
    change(scene, ({ fogColor }) => ({ fogColor: Color3.Lerp(fogColor, hour.horizon.scale(0.9), hour.skyTint) }));
    change(sun, ({ diffuse, direction, position }) => ({
      diffuse: shadows ? diffuse.multiply(hour.sun).scale(hour.sunPower) : diffuse.multiply(hour.indoors),
      direction,
      position,
    }));
    if (sun && shadows) this.moveSun(sun, shadows);
    this.sunward = shadows ? towards(sun) : null;
    this.measure();
    change(sky, (light) => ({
      diffuse: light.diffuse.multiply(hour.indoors),
      groundColor: light.groundColor.multiply(hour.indoors),
    }));
    change(fill, ({ diffuse }) => ({ diffuse: diffuse.multiply(hour.indoors) }));
    try {
      render();
    } finally {
      for (const step of undo) step();
    }
  }

  /** @param hasTextures The draw before this one left them bound. */
  bind(effect: Effect, hasTextures = false): void {
    const shadows = this.daylight.shadows ?? this.anyShadows;
    const map = this.anyShadows && shadows?.getShadowMap();
    if (!hasTextures) {
      if (map) effect.setDepthStencilTexture('shadowMap', map);
      this.lamps.bindTexture(effect);
    }
    // After a lost context the same effect has a new program.
    const program = effect.getPipelineContext() ?? effect;
    const before = this.given.get(program);
    if (before?.drawing === this.drawings) return;
    this.given.set(program, { drawing: this.drawings, values: this.values });
    if (before?.values !== this.values) {
      for (const [name, colour] of this.values.colours) effect.setColor3(name, colour);
      for (const [name, vector] of this.values.vectors) effect.setVector3(name, vector);
      this.lamps.bindPlace(effect);
    }
    effect.setVector3('eye', this.scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly);
    effect.setFloat4('fog', ...fogTerms(this.scene));
    const isShadowing = map && this.daylight.shadows && this.hour.sunPower > 0;
    effect.setFloat3('shadowStyle', shadows?.getDarkness() ?? 0, 1 / (map?.getSize().width ?? 1), isShadowing ? 1 : 0);
    if (shadows && isShadowing) effect.setMatrix('toShadowMap', shadows.getTransformMatrix());
  }

  private moveSun(sun: DirectionalLight, shadows: ShadowGenerator): void {
    const { sunTurn, sunDrop, sunPower } = this.hour;
    turnSun(sun, sunTurn, sunDrop);
    const place = [sun.uniqueId, sunTurn, sunDrop].join();
    if (place === this.sunFor || sunPower === 0) return;
    this.sunFor = place;
    shadows.getShadowMap()?.resetRefreshCounter();
  }

  /** The shaders tint the sky's and the fill's light themselves, by whether a place is indoors. */
  private measure(): void {
    const { scene, hour, indoors } = this;
    const { sky, sun, fill } = this.daylight;
    const colourOf = (light?: Daylight['sky' | 'sun']): Color3 =>
      light?.diffuse.scale(light.getScaledIntensity()) ?? BLACK;
    this.drawings++;
    const values = {
      colours: Object.entries({
        skyColour: colourOf(sky),
        groundColour: sky?.groundColor.scale(sky.intensity) ?? BLACK,
        sunColour: colourOf(sun),
        fillColour: colourOf(fill),
        fogColour: scene.fogColor,
        indoors: hour.indoors,
        outdoors: hour.outdoors,
        horizon: hour.horizon,
        zenith: hour.zenith,
      }),
      vectors: Object.entries({
        skyWay: sky?.direction.normalizeToNew() ?? Vector3.Up(),
        sunWay: towards(sun),
        fillWay: towards(fill),
        roomMiddle: Vector3.Center(indoors.min, indoors.max),
        roomReach: indoors.max.subtract(indoors.min).scaleInPlace(0.5),
        evening: new Vector3(hour.skyTint, hour.lamps, Number(this.lamps.shining.length > 0)),
      }),
    };
    if (!isSameLight(values, this.values)) this.values = values;
  }
}

const lightings = new WeakMap<Scene, Lighting>();

/** Made when it is first asked for, which must be before the scene's meshes are merged. */
export function lightingOf(scene: Scene): Lighting {
  return lightings.get(scene) ?? relight(scene);
}

/** Reads the scene's light afresh, after an edit. */
export function relight(scene: Scene): Lighting {
  if (lightings.has(scene)) lightingOf(scene).lamps.dispose();
  else scene.onDisposeObservable.add(() => lightingOf(scene).lamps.dispose());
  const lighting = new Lighting(scene);
  lightings.set(scene, lighting);
  return lighting;
}
