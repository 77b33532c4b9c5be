/** Added to a surface's shine, from 0 to 0.9, in `glow.w`. */
export const SURFACE = { lit: 0, unlit: 1, lamp: 2 } as const;

/**
 * The sums of Babylon's StandardMaterial, done for each vertex instead of each pixel: its colour in shade, and what the
 * sun and the lamps would add. `paint` is the material's diffuse colour and whether it takes fog; `glow` needs no light.
 */
export const ROOM_SHADER = {
  name: 'room',
  // evening: the sky's tint, the lamps' level, and whether any lamp is on.
  shared: `
uniform vec3 evening;
varying vec4 shade;
#ifndef LAMPS_OFF
varying vec3 lampGain, gridPlace;
#endif
#ifdef SHADOWS
varying vec3 sunGain, shadowPlace;
#endif
#ifdef MAPS
varying vec4 mapPlace;
varying vec3 surfaceColour, mist;
#endif`,
  vertex: `
attribute vec3 position, normal;
uniform mat4 viewProjection;
uniform vec3 horizon, zenith, gridCorner, gridSize;
#ifdef COLOURED
attribute vec4 color;
#else
const vec4 color = vec4(1);
#endif
#ifdef ALONE
uniform mat4 world, forNormals;
uniform vec4 paint, glow;
// The mesh's opacity, and whether its vertices' counts.
uniform vec2 opacity;
#else
attribute vec4 paint, glow;
const vec2 opacity = vec2(1);
#endif
#ifdef MAPS
attribute vec2 uv;
uniform mat4 toColourMap, toGlowMap;
#endif

// Clouds and far hills keep their shapes, as lighter and darker than the sky round them.
vec3 skyAt(vec3 place, vec3 own) {
  vec3 way = normalize(place - roomMiddle);
  float sunward = max(0., dot(way, sunWay)) * min(1., sunColour.r);
  vec3 tint = mix(horizon, zenith, smoothstep(.02, .34 + .2 * sunward * sunward, way.y) * .8 + .2 * (1. - sunward));
  float pale = smoothstep(.45, 1., own.r);
  float low = 1. - smoothstep(.1, .22, way.y);
  tint = mix(tint, mix(zenith, horizon, .25) * .8, low * (1. - smoothstep(.5, .9, own.r)));
  return mix(own, mix(tint, horizon * 1.12, pale * pale * .6), evening.x);
}

void main() {
#ifdef ALONE
  vec3 place = (world * vec4(position, 1.)).xyz;
  vec3 outward = normalize((forNormals * vec4(normal, 0.)).xyz);
#else
  vec3 place = position;
  vec3 outward = normal;
#endif
  gl_Position = viewProjection * vec4(place, 1.);
  float away = distance(place, eye);
  float clear = clearOver(away * paint.a);
  float alpha = mix(1., color.a, opacity.y) * opacity.x;
  float kind = floor(glow.w);
  vec3 hour = hourAt(place);
  vec3 surface = color.rgb;
  vec3 sun = paint.rgb * sunColour * max(0., dot(outward, sunWay));
  vec3 sky = mix(groundColour, skyColour, dot(outward, skyWay) * .5 + .5);
  // A faint glow stands for light that bounces round the room, and fades with the day. A strong one is the thing's own.
  float ownGlow = kind == ${SURFACE.unlit}. ? 0. : smoothstep(.2, .5, max(glow.r, max(glow.g, glow.b)));
  vec3 light = glow.rgb * mix(hour, vec3(1), ownGlow) + hour * paint.rgb * (sky + fillColour * max(0., dot(outward, fillWay)));
  vec3 lampPaint = paint.rgb;
  if (kind == ${SURFACE.unlit}.) {
    // A window shows the dark behind it more than the light before it. A contact shadow takes no lamplight.
    bool isWindow = alpha < 1. && beyondRoom(place) > -.3;
    if (isWindow) light *= mix(outdoors, vec3(1), alpha);
    lampPaint = isWindow || surface.g < .3 ? vec3(0) : glow.rgb;
#ifndef SHADOWS
    if (beyondRoom(place) > 60.) { surface = skyAt(place, surface * glow.rgb); light = vec3(1); }
#endif
  } else if (kind == ${SURFACE.lamp}.) light = mix(light, vec3(1), evening.y);
  surface *= clear;
  vec3 dimmest = min(light + sun, 1.);
#ifdef SHADOWS
  // A low sun may outshine the surface's own colour, short of burning a pale one out to yellow.
  float headroom = min(1.3, 1. / max(surface.r, max(surface.g, .01)));
  vec3 hue = mix(vec3(1), sunColour / max(sunColour.r, .01), .28);
  vec3 brightest = max(min(light, 1.), min(light + sun, mix(vec3(1), hue * headroom, evening.x)));
  if (shadowStyle.z > 0.) dimmest = min(light + sun * shadowStyle.x, 1.);
  sunGain = (brightest - dimmest) * surface;
  shadowPlace = (toShadowMap * vec4(place, 1.)).xyz * .5 + .5;
#endif
#ifndef LAMPS_OFF
  lampGain = roomForLamps(dimmest, lampPaint) * surface * (.85 + .25 * outward.y);
  // Read a little way off the surface, the grid lights the side that faces a lamp more than the other.
  gridPlace = (place + outward * .2 - gridCorner) / gridSize;
#endif
  float shine = fract(glow.w) * highlight(outward, (eye - place) / away);
  vec3 added = fogColour * (1. - clear) + shine * mix(hour, vec3(1, .9, .7), .6);
#ifdef MAPS
  mapPlace = vec4((toColourMap * vec4(uv, 1., 0.)).xy, (toGlowMap * vec4(uv, 1., 0.)).xy);
  surfaceColour = surface;
  mist = added;
  shade = vec4(dimmest * surface, alpha);
#else
  shade = vec4(dimmest * surface + added, alpha + shine * (1. - alpha));
#endif
}`,
  fragment: `
uniform highp sampler3D lampGrid;
#ifdef SHADOWS
uniform highp sampler2DShadow shadowMap;
uniform vec3 shadowStyle;
float tap(float x, float y) {
  return textureLod(shadowMap, shadowPlace + vec3(x, y, 0.) * shadowStyle.y, 0.);
}
#endif
#ifdef MAPS
uniform sampler2D colourMap, glowMap;
// The two maps' levels, the opacity below which a pixel is cut out, and whether the map's opacity blends.
uniform vec4 mapStyle;
#endif

void main() {
  vec4 colour = shade;
  // A lookup is the dearest part of a pixel, so none is made that could add nothing.
  vec3 gain = vec3(0);
#ifndef LAMPS_OFF
  if (evening.z > 0. && lampGain.r + lampGain.g > .004 && all(lessThan(abs(gridPlace - .5), vec3(.5)))) {
    gain = lampGain * textureLod(lampGrid, gridPlace, 0.).rgb;
  }
#endif
#ifdef SHADOWS
  if (shadowStyle.z > 0. && sunGain.r + sunGain.g > .004) {
#ifdef SOFT
    float sunlight = .25 * (tap(-.9, -.4) + tap(.4, -.9) + tap(.9, .4) + tap(-.4, .9));
#else
    float sunlight = .5 * (tap(-.45, -.45) + tap(.45, .45));
#endif
    bool isOffMap = any(greaterThan(abs(shadowPlace - .5), vec3(.5)));
    // A lamp adds nothing to a patch of sun.
    gain = max(gain, sunGain * (isOffMap ? 1. : sunlight));
  }
#endif
  colour.rgb += gain;
#ifdef GLOW_MAP
  colour.rgb = max(colour.rgb, min(colour.rgb + texture2D(glowMap, mapPlace.zw).rgb * mapStyle.y * surfaceColour, surfaceColour));
#endif
#ifdef COLOUR_MAP
  vec4 texel = texture2D(colourMap, mapPlace.xy);
#ifdef CUT_OUT
  if (texel.a < mapStyle.z) discard;
#endif
  colour *= vec4(texel.rgb * mapStyle.x, mix(1., texel.a, mapStyle.w));
#endif
#ifdef MAPS
  colour.rgb += mist;
#endif
  gl_FragColor = graded(colour);
}`,
};
