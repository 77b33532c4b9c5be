import { type Marks, USUAL_LAMP } from '../../cafe/schema/marks';
import { foldWord, readMarks } from '../../cafe/schema/readMarks';
import { ROLE_DETAILS } from '../../cafe/schema/roles';
import { isJsonObject, type JsonObject } from '../../cafe/schema/sceneFile';

const DETAIL_KEYS = ['place', ...Object.values(ROLE_DETAILS).map(({ key }) => key)];
const LAMP_KEYS = ['color', ...Object.keys(USUAL_LAMP)];

/** A node's metadata with its marks replaced. What other tools keep there stays. */
export function withMarks(metadata: unknown, marks: Marks): JsonObject {
  const entries = Object.entries(isJsonObject(metadata) ? metadata : {});
  const hadRole = entries.some(([key]) => foldWord(key) === 'role');
  const wasLamp = readMarks(metadata).marks.role === 'lamp';
  const replaced = ['role', 'collider', ...(hadRole ? DETAIL_KEYS : []), ...(wasLamp ? LAMP_KEYS : [])];
  return { ...Object.fromEntries(entries.filter(([key]) => !replaced.includes(foldWord(key)))), ...marks };
}
