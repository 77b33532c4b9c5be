import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import type { Light } from '@babylonjs/core/Lights/light';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import type { Effect } from '@babylonjs/core/Materials/effect';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';

const GAMMA = 2.2;

/** The scene's lights as they are now, if they are plain daylight: one sky, and at most a sun and a fill. */
export class Daylight {
  static readonly uniforms = [
    ...['skyColour', 'groundColour', 'skyWay', 'sunColour', 'sunWay', 'fillColour', 'fillWay'],
    ...['eye', 'fog', 'fogColour', 'exposure', 'toShadowMap', 'shadowStyle'],
  ];

  private constructor(
    private readonly scene: Scene,
    private readonly sky: HemisphericLight,
    private readonly sun: DirectionalLight | undefined,
    private readonly fill: DirectionalLight | undefined,
    readonly shadows: ShadowGenerator | undefined,
  ) {}

  /** Null if the lighting needs Babylon's own shaders. */
  static of(scene: Scene): Daylight | null {
    const shadowsOf = (light: Light): unknown => (light.shadowEnabled && light.getShadowGenerator()) || undefined;
    const lights = scene.lights.filter((light) => light.isEnabled());
    const sky = lights.find((light) => light instanceof HemisphericLight);
    const [sun, fill] = lights
      .filter((light) => light instanceof DirectionalLight)
      .sort((a, b) => Number(!shadowsOf(a)) - Number(!shadowsOf(b)));
    const isEven = (light: Light): boolean => light.excludedMeshes.length + light.includedOnlyMeshes.length === 0;
    const isSimple = lights.every((light) => [sky, sun, fill].some((known) => known === light) && isEven(light));
    const grade = scene.imageProcessingConfiguration;
    const isGraded = grade.toneMappingEnabled || grade.vignetteEnabled || grade.colorCurvesEnabled;
    if (!sky || !isSimple || isGraded || grade.contrast !== 1 || (fill && shadowsOf(fill))) return null;

    const shadows = sun && shadowsOf(sun);
    if (!shadows) return new Daylight(scene, sky, sun, fill, undefined);
    const isPlain = shadows instanceof ShadowGenerator && shadows.getClassName() === ShadowGenerator.CLASSNAME;
    return isPlain && shadows.usePercentageCloserFiltering ? new Daylight(scene, sky, sun, fill, shadows) : null;
  }

  /** `paint` is the material's diffuse colour, which every light is multiplied by. */
  bind(effect: Effect, paint: Color3, hasFog: boolean): void {
    const { scene, sky, shadows } = this;
    effect.setColor3('skyColour', sky.diffuse.multiply(paint).scaleInPlace(sky.getScaledIntensity()));
    effect.setColor3('groundColour', sky.groundColor.multiply(paint).scaleInPlace(sky.intensity));
    effect.setVector3('skyWay', sky.direction.normalizeToNew());
    for (const name of ['sun', 'fill'] as const) {
      const light = this[name];
      const way = light?.computeTransformedInformation() ? light.transformedDirection : light?.direction;
      const colour = light?.diffuse.multiply(paint).scaleInPlace(light.getScaledIntensity());
      effect.setColor3(`${name}Colour`, colour ?? Color3.BlackReadOnly);
      effect.setVector3(`${name}Way`, way?.normalizeToNew().negateInPlace() ?? Vector3.UpReadOnly);
    }
    effect.setVector3('eye', scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly);
    effect.setColor3('fogColour', scene.fogColor);
    effect.setFloat4('fog', ...this.fogTerms(hasFog && scene.fogEnabled ? scene.fogMode : Scene.FOGMODE_NONE));
    effect.setFloat('exposure', scene.imageProcessingConfiguration.exposure ** (1 / GAMMA));
    const map = shadows?.getShadowMap();
    if (!shadows || !map) return;
    effect.setMatrix('toShadowMap', shadows.getTransformMatrix());
    effect.setFloat2('shadowStyle', shadows.getDarkness(), 1 / map.getSize().width);
    effect.setDepthStencilTexture('shadowMap', map);
  }

  /** Each of Babylon's fogs leaves `exp(-x d - y d²) (z - w d)` of a colour at distance d. */
  private fogTerms(mode: number): [number, number, number, number] {
    const { fogDensity, fogStart, fogEnd } = this.scene;
    if (mode === Scene.FOGMODE_EXP) return [fogDensity, 0, 1, 0];
    if (mode === Scene.FOGMODE_EXP2) return [0, fogDensity ** 2, 1, 0];
    if (mode === Scene.FOGMODE_LINEAR) return [0, 0, fogEnd / (fogEnd - fogStart), 1 / (fogEnd - fogStart)];
    return [0, 0, 1, 0];
  }
}
