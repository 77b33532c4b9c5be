import type { Shader } from '../light/litMaterial';
import { BONE_COUNT } from './rig';

/** What a face is drawn from. They are sent as one array, since every call to WebGL costs the same. */
export const FACE_PARTS = ['eyeShape', 'eyePlace', 'eyes', 'mouth', 'brows', 'cheeks'] as const;
export const FACE_COLOURS = ['ink', 'iris', 'browColour', 'accent'] as const;

/**
 * One draw call a guest. The face is drawn from distance functions over the front of the head, in metres from its
 * centre, so that every expression blends into every other and is sharp at any distance.
 */
export const FIGURE_SHADER: Shader = {
  name: 'guest',
  shared: `
varying vec4 vColour, vLocal;
varying vec3 vLight;`,
  vertex: `
attribute vec3 normal;
attribute vec4 color;
uniform mat4 bones[${BONE_COUNT}];
// Low, high and on top.
uniform vec3 drink[3];
void main() {
  float finish = floor(color.a / 16.);
  mat4 bone = bones[int(color.a - finish * 16. + .5)];
  vec4 placed = world * (bone * vec4(position, 1.));
  vec3 outward = normalize((world * (bone * vec4(normal, 0.))).xyz + 1e-6);
  vec3 toEye = normalize(eye - placed.xyz);
  gl_Position = viewProjection * placed;
  vec3 colour = finish == 3. ? mix(mix(drink[0], drink[1], color.r), drink[2], color.b) : color.rgb;
  if (finish == 1.) colour += .16 * pow(max(0., dot(outward, normalize(toEye + vec3(0, 1.1, 0)))), 9.);
  vColour = vec4(colour, finish);
  vLight = max(lightOn(outward, toEye), finish == 2. ? 1. : 0.);
  vLocal = vec4(position, gl_Position.w * .0022 + .0008);
}`,
  fragment: `
uniform vec4 face[${FACE_PARTS.length + FACE_COLOURS.length}];
${FACE_PARTS.map((name, index) => `#define ${name} face[${index}]`).join('\n')}
${FACE_COLOURS.map((name, index) => `#define ${name} face[${FACE_PARTS.length + index}].rgb`).join('\n')}
float fill(float d) { return clamp(.5 - d / vLocal.w, 0., 1.); }

vec3 withCheeks(vec3 c, vec2 p) {
  vec2 m = vec2(abs(p.x) - .185, p.y + .115);
  c = mix(c, vec3(1, .45, .45), cheeks.x * .6 * (1. - smoothstep(.35, 1., length(m / vec2(.066, .044)))));
  if (cheeks.y > 0.) {
    float dots = min(length(vec2(abs(m.x + .012) - .026, m.y - .006)), length(m + vec2(.012, .016)));
    c = mix(c, c * vec3(.78, .56, .42), fill(dots - .006));
  }
  return mix(c, c * vec3(.55, .62, .95), cheeks.w * smoothstep(-.08, .14, p.y));
}

// eyeShape: width, height, whites, lashes. eyePlace: x, y, slant of the lid, lean. eyes: lid, arch, gaze x, gaze y.
vec3 withEyes(vec3 c, vec2 p) {
  vec2 e = vec2(abs(p.x), p.y) - eyePlace.xy;
  vec2 r = eyeShape.xy;
  float browX = e.x / .044;
  float browY = e.y - r.y - .028 - brows.y * .02 + brows.x * e.x * .45 + browX * browX * .007;
  c = mix(c, browColour, step(.001, brows.z) * fill(length(vec2(max(abs(e.x) - .036, 0.), browY)) - brows.z));
  e.y -= eyePlace.w * e.x;
  c = mix(c, c * vec3(.78, .7, .8), cheeks.z * fill(oval(e + vec2(0, .022), r * vec2(1.1, 1))));
  if (eyes.x > .85) {
    float x = clamp(e.x / .05, -1., 1.);
    float arch = (eyes.y * 3. - 1.) * .017;
    float slope = 40. * arch * x;
    float d = length(vec2(e.x - x * .05, (e.y + .008 - arch * (.6 - x * x)) / sqrt(1. + slope * slope)));
    return mix(c, ink, fill(d - .0085));
  }
  float d = max(oval(e, r), e.y - r.y * (1. - 1.9 * eyes.x) - eyePlace.z * e.x);
  vec2 u = vec2((e.x + .005 * eyeShape.z) * sign(p.x), e.y) - eyes.zw * .011;
  float ball = oval(u, r * vec2(.78, .88));
  vec3 eye = mix(ink, iris, smoothstep(-.25, .7, -u.y / r.y) * (1. - .8 * fill(oval(u - vec2(0, .004), r * .46))));
  eye = mix(eye, vec3(1), eyeShape.z * fill(-ball));
  eye = mix(eye, vec3(1), fill(min(length(u - r * vec2(.26, .34)) - r.x * .27, length(u + r * vec2(.28, .4)) - r.x * .11)));
  c = mix(c, eye, fill(d));
  float line = abs(d) - (.006 + .002 * eyeShape.w) * smoothstep(-.5, .3, e.y / r.y + eyes.x * .7) + .001;
  float flick = oval(vec2(e.x - r.x, e.y - r.y * (.5 - eyes.x) - (e.x - r.x) * .6), vec2(.024, .008));
  return mix(c, ink, max(eyeShape.z * fill(line) * step(-.6 * r.y, e.y), eyeShape.w * fill(flick)));
}

// mouth: curve, opening, half width, and 1 for a cat's or 2 for fangs.
vec3 withMouth(vec3 c, vec2 p) {
  vec2 m = p + vec2(0, .135 - mouth.y * .012);
  float x = clamp(m.x / mouth.z, -1., 1.);
  float lip = mouth.x * .022 * (x * x - .5) * (1. - .55 * mouth.y);
  if (mouth.w == 1.) lip += (.008 - .016 * abs(sin(x * 2.7))) * (1. - mouth.y);
  float depth = mouth.y * .066 * sqrt(1. - x * x);
  float d = length(vec2(m.x - x * mouth.z, m.y - clamp(m.y, lip - depth, lip)));
  if (mouth.w == 2.) c = mix(c, vec3(1), fill(max(abs(abs(x) - .55) * mouth.z * 2.4 - .032 + lip - m.y, m.y - lip)));
  vec3 inside = mix(vec3(.5, .14, .15), vec3(.98, .5, .5), fill(length(m + vec2(0, .03 + mouth.y * .04)) - .036));
  c = mix(c, mix(ink, vec3(.5, .14, .15), .5), fill(d - .0058));
  return mix(c, inside, fill(max(m.y - lip, lip - depth - m.y) + .002) * step(abs(m.x), mouth.z));
}

void main() {
  vec3 c = vColour.rgb;
  if (vColour.a > 4.5) {
    if (vLocal.z > 0.) {
      c = withCheeks(c, vLocal.xy);
      c = vLocal.y < -.108 && abs(vLocal.x) < .09 ? withMouth(c, vLocal.xy) : withEyes(c, vLocal.xy);
    }
  } else if (vColour.a > 3.5) c = mix(c, accent, fill(abs(mod(vLocal.y, .09) - .045) - .018));
  gl_FragColor = seen(c * vLight, 1.);
}`,
};
