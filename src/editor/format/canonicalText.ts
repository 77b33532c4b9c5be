import { isJsonObject, type Json, SCENE_LISTS, type SceneFile } from '../../cafe/schema/sceneFile';
import { canonicalForm } from './canonicalForm';
import { byText } from './json';

/** Names lead, and the long lists come last. Every other key is in alphabetical order between them. */
const FIRST: readonly string[] = ['name', 'id', 'role'];
const LAST: readonly string[] = ['renderList', ...SCENE_LISTS, 'geometries'];

function rank(key: string): number {
  return FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : LAST.indexOf(key) + 1;
}

function print(value: Json, indent: string): string {
  const inner = `${indent} `;
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length > 0 ? `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}` : open + close;
  if (isJsonObject(value)) {
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    keys.sort((a, b) => rank(a) - rank(b) || byText(a, b));
    const lines = keys.map((key) => `${JSON.stringify(key)}: ${print(value[key] ?? null, inner)}`);
    return block('{', lines, '}');
  }
  if (!Array.isArray(value) || typeof value[0] === 'number') return JSON.stringify(value);
  const lines = value.map((item) => print(item, inner));
  return block('[', lines, ']');
}

/** A scene's canonical form as text, with one property a line, so that a small edit is a small diff. */
export function canonicalText(file: SceneFile): string {
  return `${print(canonicalForm(file), '')}\n`;
}
