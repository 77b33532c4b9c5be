import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const GAME = ['common', 'rules', 'content', 'text', 'save', 'modelling', 'cafe', 'gui', 'platform', 'app'];
const MAY_IMPORT = {
  common: [],
  rules: [],
  content: ['rules', 'common'],
  text: ['rules', 'content'],
  save: ['rules'],
  modelling: ['common', 'rules'],
  cafe: ['common', 'rules', 'content', 'text', 'modelling'],
  gui: ['common', 'rules', 'content', 'text', 'platform'],
  platform: [],
  app: GAME,
  'main.ts': ['app', 'platform', 'text'],
  'index.ts': ['rules', 'content'],
  editor: ['common', 'rules', 'content', 'text', 'modelling', 'cafe', 'platform'],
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

/** @param sources The text of each file, by its path. Types count too: a reader has to follow them as well. */
function circlesIn(sources) {
  const importsOf = (file) =>
    ts
      .preProcessFile(sources[file])
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .flatMap(({ fileName }) => ['.ts', '.tsx'].map((ending) => posix.join(posix.dirname(file), fileName) + ending))
      .filter((target) => target in sources);
  const [circles, done] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) for (const target of importsOf(file)) visit(target, [...trail, file]);
    done.add(file);
  }
  for (const file of Object.keys(sources)) visit(file, []);
  return circles;
}

const SOURCES = Object.fromEntries(
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .map((file) => [file, readFileSync(file, 'utf8')]),
);

test('imports run one way between the layers', () => {
  expect(Object.keys(SOURCES).length).toBeGreaterThan(10);
  expect(Object.entries(SOURCES).flatMap(([file, source]) => violations(file, source))).toEqual([]);
});

test('no imports run in a circle', () => {
  expect(circlesIn(SOURCES)).toEqual([]);
  expect(circlesIn({ 'a.ts': "import './x/b';", 'x/b.ts': "import type { A } from '../a';" })).toEqual([
    'a.ts → x/b.ts → a.ts',
  ]);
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
