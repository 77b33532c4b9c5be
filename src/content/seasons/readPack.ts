import * as v from 'valibot';
import { decodeText } from '../../common/decodeText';
import { buildSeason } from './buildSeason';
import { PackFault } from './PackFault';
import { packFile } from './packFile';
import { packSchema } from './packSchema';
import type { PackProblem, Season } from './types';

export type PackReading = { readonly season: Season } | { readonly problems: readonly PackProblem[] };

function decode(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    throw new PackFault('', 'is not Unicode text; save it as UTF-8');
  }
}

export function parsePackJson(bytes: Uint8Array): unknown {
  const source = decode(bytes);
  if (source.trim() === '') throw new PackFault('', 'is empty');
  try {
    return JSON.parse(source);
  } catch (error) {
    const cause = String((error as Error).message).replace(/\s+/g, ' ');
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position && source.slice(0, Number(position)).split(/\r\n?|\n/).length;
    throw new PackFault('', `is not valid JSON${line ? ` on line ${line}` : ''} (${cause})`);
  }
}

function fieldOf({ path = [] }: { path?: readonly v.IssuePathItem[] | undefined }): string {
  return path
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

/** For the issues to which the schema gives no message of its own. */
function plainMessage({ expected, received }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a known field';
  if (received === 'undefined') return 'is missing';
  const wanted = { Object: 'an object', Array: 'a list', boolean: 'true or false', string: 'text' }[expected ?? ''];
  return `must be ${wanted ?? `one of ${expected}`}, not ${received}`;
}

/** Never throws for a bad pack: it answers with the file and field of each fault. */
export function readPack(id: string, bytes: Uint8Array): PackReading {
  const file = packFile(id);
  try {
    const parsed = v.safeParse(packSchema, parsePackJson(bytes), { message: plainMessage, abortPipeEarly: true });
    if (parsed.success) return { season: buildSeason(id, parsed.output) };
    return { problems: parsed.issues.map((issue) => ({ file, field: fieldOf(issue), message: issue.message })) };
  } catch (error) {
    if (!(error instanceof PackFault)) throw error;
    return { problems: [{ file, field: error.field, message: error.message }] };
  }
}
