/**
 * The sums of Babylon's StandardMaterial, done for each vertex instead of each pixel: its colour in shade, and what
 * the sun would add. `paint` is the material's diffuse colour and whether it takes fog; `glow` needs no light.
 */
export const vertexSource = `
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
attribute vec4 paint;
attribute vec3 glow;
uniform mat4 viewProjection;
uniform mat4 toShadowMap;
uniform vec3 skyColour;
uniform vec3 groundColour;
uniform vec3 skyWay;
uniform vec3 sunColour;
uniform vec3 sunWay;
uniform vec3 fillColour;
uniform vec3 fillWay;
uniform vec3 eye;
uniform vec4 fog;
uniform vec3 fogColour;
uniform float exposure;
uniform vec2 shadowStyle;
varying vec4 shade;
#ifdef SHADOWS
varying vec3 sunGain;
varying vec3 shadowPlace;
#endif

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  float away = distance(position, eye) * paint.a;
  float clear = clamp(exp(-away * (fog.x + fog.y * away)) * (fog.z - fog.w * away), 0.0, 1.0);
  vec3 surface = color.rgb * clear * exposure;
  vec3 sun = paint.rgb * sunColour * max(0.0, dot(normal, sunWay));
  vec3 sky = mix(groundColour, skyColour, dot(normal, skyWay) * 0.5 + 0.5);
  vec3 light = glow + paint.rgb * (sky + fillColour * max(0.0, dot(normal, fillWay)));
#ifdef SHADOWS
  vec3 dimmest = min(light + sun * shadowStyle.x, 1.0);
  sunGain = (min(light + sun, 1.0) - dimmest) * surface;
  shadowPlace = (toShadowMap * vec4(position, 1.0)).xyz * 0.5 + 0.5;
#else
  vec3 dimmest = min(light + sun, 1.0);
#endif
  shade = vec4(dimmest * surface + fogColour * (1.0 - clear) * exposure, color.a);
}`;

export const fragmentSource = `
varying vec4 shade;
#ifdef SHADOWS
varying vec3 sunGain;
varying vec3 shadowPlace;
uniform highp sampler2DShadow shadowMap;
uniform vec2 shadowStyle;

float tap(float x, float y) {
  return textureLod(shadowMap, shadowPlace + vec3(x, y, 0.0) * shadowStyle.y, 0.0);
}
#endif

void main() {
#ifdef SHADOWS
#ifdef SOFT
  float sunlight = 0.25 * (tap(-0.9, -0.4) + tap(0.4, -0.9) + tap(0.9, 0.4) + tap(-0.4, 0.9));
#else
  float sunlight = 0.5 * (tap(-0.45, -0.45) + tap(0.45, 0.45));
#endif
  bool isOffMap = any(greaterThan(abs(shadowPlace - 0.5), vec3(0.5)));
  gl_FragColor = vec4(shade.rgb + sunGain * (isOffMap ? 1.0 : sunlight), shade.a);
#else
  gl_FragColor = shade;
#endif
}`;
