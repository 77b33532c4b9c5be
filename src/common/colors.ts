import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';

// Colours are given as `#RRGGBB`.

export function mixColor3(from: string, to: string, share: number): Color3 {
  return Color3.Lerp(Color3.FromHexString(from), Color3.FromHexString(to), Clamp(share));
}

export function mix(from: string, to: string, share: number): string {
  return mixColor3(from, to, share).toHexString();
}

export function lighter(color: string, share: number): string {
  return mix(color, '#FFFFFF', share);
}

export function darker(color: string, share: number): string {
  return mix(color, '#10081C', share);
}

export function faded(color: string, alpha: number): string {
  return Color3.FromHexString(color).toColor4(alpha).toHexString();
}
