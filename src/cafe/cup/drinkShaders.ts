import type { Shader } from '../light/litMaterial';
import { MAX_LAYERS } from './layersOf';

export const ICE_CUBES = 9;
/** The cubes come first. */
export const TOPPING = { cream: ICE_CUBES, scoop: ICE_CUBES + 1, garnish: ICE_CUBES + 2 } as const;
export const SOLIDS = ICE_CUBES + 3;

const POWDER = `
uniform vec4 powder;
vec3 dusted(vec3 c, vec2 p) {
  vec2 cell = floor(p * 17.);
  float chance = fract(sin(dot(cell + .37, vec2(12.9, 78.2))) * 437.5);
  float heap = powder.a * max(0., 1. - dot(p, p) * 1.2);
  float grain = step(chance, heap * .75) * clamp((.5 - length(fract(p * 17.) - .5)) * 6., 0., 1.);
  return mix(c, powder.rgb, max(grain * .9, heap * .5));
}`;

/** Its mesh is a cylinder of radius and height 1, whose lid lies just above 1. */
export const LIQUID_SHADER: Shader = {
  name: 'liquid',
  blended: true,
  shared: `
varying vec4 vPlace, vView;
varying vec3 vLight;
uniform vec4 motion;`,
  // glass: the floor's height, the depth, and the radii at floor and rim. surface: level, dome, tilt x, tilt z.
  // motion: time, ripple, crema, art.
  vertex: `
uniform vec4 glass, surface;
uniform float belly;
void main() {
  float fromAxis = length(position.xz);
  float onTop = step(1.0005, position.y);
  float wave = motion.y * sin(fromAxis * 9. - motion.x * 17.) * (1.1 - fromAxis);
  float depth = min(position.y, 1.) * (surface.x + surface.y * (1. - fromAxis * fromAxis) + dot(position.xz, surface.zw) + wave);
  vec2 across = position.xz * mix(glass.z, glass.w, 1. - pow(max(1. - depth, 1e-4), belly));
  vec4 placed = world * vec4(across.x, glass.x + depth * glass.y, across.y, 1.);
  gl_Position = viewProjection * placed;
  vec3 toEye = normalize(eye - placed.xyz);
  vec2 near = normalize(toEye.xz + 1e-4);
  vec3 side = (world * vec4(position.x, 0., position.z, 0.)).xyz / length(world[0].xyz);
  vView = vec4(dot(side.xz, vec2(-near.y, near.x)), -dot(side.xz, near), onTop, wave);
  vPlace = vec4(position, depth);
  vLight = lightOn(normalize(mix(side + vec3(0, .45, 0), vec3(0, 1, 0), onTop)), toEye) * 1.04;
}`,
  fragment: `
uniform vec4 layers[${MAX_LAYERS}];
uniform vec2 edges[${MAX_LAYERS}];
uniform sampler2D art;
${POWDER}
void main() {
  float time = motion.x;
  vec3 p = vPlace.xyz;
  float marble = sin(p.x * 7. + time * .9 + sin(p.y * 17. - time * .7) * 1.5) * .32 + sin(p.z * 6. + p.x * 13. - time * .6 + p.y * 5.) * .2;
  vec4 c = layers[0];
  for (int i = 1; i < ${MAX_LAYERS}; i++) {
    float share = smoothstep(-1., 1., (p.y + vView.z * 9. * step(edges[i].x, 1.) - edges[i].x) / edges[i].y + marble);
    vec3 mixed = mix(c.rgb, layers[i].rgb, share);
    // Where coffee meets milk it turns caramel, not grey.
    mixed += vec3(.5, -.04, -.62) * share * (1. - share) * abs(c.b - layers[i].b);
    c = vec4(mixed, mix(c.a, layers[i].a, share));
  }
  vec3 crema = c.rgb * .5 + vec3(.55, .38, .2);
  if (vView.z > .5) {
    float fromAxis = length(p.xz);
    c.rgb = mix(c.rgb, crema, motion.z * (.6 + .25 * marble * sin(fromAxis * 9.) + .3 * smoothstep(.7, 1., fromAxis)));
    c.rgb = dusted(c.rgb + vView.w * 5. + .05 * smoothstep(.85, 1., fromAxis), p.xz);
    c.a = max(c.a, .42);
    vec4 drawing = texture2D(art, vView.xy * .5 + .5);
    c = mix(c, vec4(drawing.rgb, 1.), drawing.a * motion.w);
  } else {
    c.rgb = mix(c.rgb, crema, motion.z * smoothstep(.93, .96, p.y));
    float gleam = 1.5 - smoothstep(.04, .09, abs(vView.x + .58)) - .5 * smoothstep(.015, .04, abs(vView.x + .4));
    c = mix(c, vec4(1), .3 * gleam * smoothstep(.02, .15, p.y));
    c.a += .4 * pow(abs(vView.x), 4.);
  }
  gl_FragColor = seen(c.rgb * vLight, .22 + .78 * min(c.a, 1.));
}`,
};

/** Ice and toppings, each scaled, spun and placed by the piece that its vertices are tagged with. */
export const SOLIDS_SHADER: Shader = {
  name: 'ice and toppings',
  blended: true,
  shared: `
varying vec4 vColour, vSunk;
varying vec3 vLight;`,
  // drink: the surface's height, the glass's radius, and how opaque the liquid is.
  vertex: `
attribute vec3 normal;
attribute vec4 color;
uniform vec4 places[${SOLIDS}];
uniform vec4 tints[${SOLIDS}];
uniform vec3 drink;
void main() {
  float keepsColour = step(15.5, color.a);
  int piece = int(color.a - 16. * keepsColour + .5);
  vec4 place = places[piece];
  vec4 tint = tints[piece];
  mat3 spin = mat3(cos(tint.a), 0, -sin(tint.a), 0, 1, 0, sin(tint.a), 0, cos(tint.a));
  vec3 local = place.xyz + spin * position * place.w;
  vec3 placed = (world * vec4(local, 1.)).xyz;
  vec3 outward = normalize((world * vec4(spin * normal, 0.)).xyz);
  vec3 toEye = normalize(eye - placed);
  float isIce = piece < ${ICE_CUBES} ? 1. : 0.;
  float radius = drink.y * length(world[0].xyz);
  // Drawn nearer than it is, ice shows through the liquid's wall, fading with how far in it lies.
  gl_Position = viewProjection * vec4(placed + toEye * radius * 1.3 * isIce, 1.);
  float nearWall = dot(placed.xz - world[3].xz, normalize(toEye.xz + 1e-4)) / radius;
  float rim = 1. - abs(dot(outward, toEye));
  float glint = pow(max(0., dot(outward, normalize(toEye + vec3(-.4, 1., 0)))), 5.);
  vColour = vec4(color.rgb * mix(tint.rgb, vec3(1), keepsColour) + isIce * (.34 * glint - .08 + .2 * rim * rim), mix(1., .34 + .55 * rim + .4 * glint, isIce));
  vSunk = vec4(local.xz / drink.y, isIce * (drink.x - local.y) / drink.y, isIce > .5 ? mix(1., .5 * smoothstep(-.2, .8, nearWall), drink.z) : -outward.y * (1. - keepsColour));
  vLight = lightOn(isIce > .5 ? toEye : outward, toEye) * (1.06 + .08 * isIce);
}`,
  fragment: `
${POWDER}
void main() {
  vec3 c = vSunk.w < -.3 ? dusted(vColour.rgb, vSunk.xy) : vColour.rgb;
  gl_FragColor = seen(c * vLight, min(vColour.a, 1.) * (vSunk.z > 0. ? vSunk.w : 1.));
}`,
};
