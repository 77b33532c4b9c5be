import { readFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { projectPath } from '../projectPath';

let started: Promise<void> | undefined;

export interface IconFrame {
  readonly width: number;
  readonly height?: number;
  /** The icon's share of the shorter side. */
  readonly scale?: number;
  /** Fills the frame, for a system that cuts its own shape out of it. */
  readonly background?: string;
}

/** The colour of the icon's own tile. */
export const ICON_BACKGROUND = '#FFF9EC';

/** Draws `public/icon.svg` in the middle of a PNG. */
export async function renderIcon({ width, height = width, scale = 1, background }: IconFrame): Promise<Buffer> {
  await (started ??= initWasm(readFileSync(projectPath('node_modules/@resvg/resvg-wasm/index_bg.wasm'))));
  const side = Math.min(width, height) * scale;
  const icon = readFileSync(projectPath('public/icon.svg'), 'utf8').replace(
    '<svg ',
    `<svg x="${(width - side) / 2}" y="${(height - side) / 2}" width="${side}" height="${side}" `,
  );
  const frame = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${icon}</svg>`;
  return Buffer.from(new Resvg(frame, { background }).render().asPng());
}
