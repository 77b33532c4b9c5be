/** The light that every shader of the café shares. `Lighting.bind` fills these uniforms. */
export const LIGHT_IN_VERTEX = `
uniform mat4 toShadowMap;
uniform vec3 eye, skyColour, groundColour, skyWay, sunColour, sunWay, fillColour, fillWay;
uniform vec3 indoors, outdoors, roomMiddle, roomReach, fogColour, shadowStyle;
uniform vec4 fog;

// Metres outside the room.
float beyondRoom(vec3 place) {
  vec3 beyond = abs(place - roomMiddle) - roomReach;
  return max(beyond.x, max(beyond.y, beyond.z));
}
vec3 hourAt(vec3 place) { return mix(indoors, outdoors, smoothstep(0., .7, beyondRoom(place))); }
// The share of a colour that the fog leaves.
float clearOver(float away) { return clamp(exp(-away * (fog.x + fog.y * away)) * (fog.z - fog.w * away), 0., 1.); }
// What lamps can still add to a surface, so that bright light rolls off.
vec3 roomForLamps(vec3 light, vec3 paint) { return max(paint * 1.25 - light, 0.); }
// Steel, glass and glaze reflect a window above and to the left of whoever looks.
float highlight(vec3 normal, vec3 toEye) {
  vec3 window = normalize(toEye + vec3(toEye.z * .5, .55, -toEye.x * .5));
  float facing = max(0., dot(normal, window));
  facing *= facing;
  facing *= facing;
  facing *= facing;
  return facing * facing;
}`;

/** Exposure, tone mapping and the rest of the scene's image processing, by Babylon's own functions. */
export const LIGHT_IN_FRAGMENT = `
#ifdef IMAGEPROCESSING
#include<helperFunctions>
#include<imageProcessingDeclaration>
#include<imageProcessingFunctions>
vec4 graded(vec4 colour) { return applyImageProcessing(vec4(toLinearSpace(max(colour.rgb, 0.)), colour.a)); }
#else
vec4 graded(vec4 colour) { return colour; }
#endif`;
