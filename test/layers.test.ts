import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@jest/globals';
import ts from 'typescript';

const GAME = ['rules', 'content', 'text', 'save', 'cafe', 'gui', 'platform', 'app'];
const MAY_IMPORT = {
  rules: [],
  content: ['rules'],
  text: ['rules', 'content'],
  save: ['rules'],
  cafe: ['rules', 'content', 'text'],
  gui: ['rules', 'content', 'text', 'platform'],
  platform: [],
  app: GAME,
  'main.ts': ['app', 'platform', 'text'],
  'index.ts': ['rules', 'content'],
  editor: ['rules', 'content', 'text', 'cafe', 'platform'],
  tools: [...GAME, 'editor'],
};
const ONLY_PACKAGES = {
  rules: /^(pure-rand|valibot)/,
  content: /^valibot/,
  text: /^$/,
  save: /^valibot/,
};

function violations(file, source) {
  const layer = file.split('/')[1];
  return ts
    .preProcessFile(source)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((target) => {
      if (!target.startsWith('.')) {
        const forDevelopers = /^(node:|@babylonjs\/inspector|react|playwright)/.test(target);
        return (GAME.includes(layer) && forDevelopers) || ONLY_PACKAGES[layer]?.test(target) === false;
      }
      const [root, imported] = posix.join(posix.dirname(file), target).split('/');
      return root === 'src' && imported !== layer && !MAY_IMPORT[layer]?.includes(imported);
    })
    .map((target) => `${file} imports ${target}`);
}

test('imports run one way between the layers', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `src/${file.replaceAll('\\', '/')}`);
  expect(files.length).toBeGreaterThan(10);
  expect(files.flatMap((file) => violations(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  ['src/rules/a.ts', "import { Scene } from '@babylonjs/core/scene';"],
  ['src/rules/shift/a.ts', "import type { RushDrink } from '../../content/rush';"],
  ['src/gui/a.ts', "export * from '../cafe/Cafe';"],
  ['src/app/a.ts', "void import('../editor/main');"],
  ['src/platform/a.ts', "import '../rules/Random';"],
])('%s may not say: %s', (file, source) => {
  expect(violations(file, source)).toHaveLength(1);
});
