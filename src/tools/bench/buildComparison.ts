import HtmlPlugin from 'html-webpack-plugin';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import webpack, { type Configuration, type Stats } from 'webpack';
import { parseSceneFile } from '../../cafe/schema/parseSceneFile';
import { projectPath } from '../projectPath';
import { withMoreProps } from './withMoreProps';

export const SCENES = { authored: 'scenes/cafe.babylon', crowded: 'scenes/crowded.babylon' };
const CROWDING = 10;

/** Builds the page that races the game's renderer against Babylon's stock one, and gives its folder. */
export async function buildComparison(): Promise<string> {
  const folder = projectPath('.cache/bench');
  const stats = await promisify<Configuration, Stats | undefined>(webpack)({
    mode: 'production',
    context: projectPath(),
    entry: ['./src/tools/bench/comparisonPage.ts', './src/tools/bench/roomPage.ts'],
    output: { path: folder, clean: true },
    resolve: { extensions: ['.ts', '.js'] },
    module: {
      rules: [
        { test: /\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } },
        { test: /\.wasm$/, type: 'asset/resource' },
      ],
    },
    optimization: { minimize: false, concatenateModules: false },
    plugins: [new HtmlPlugin({ templateContent: '<!doctype html><head><link rel="icon" href="data:,"></head>' })],
  });
  if (stats?.hasErrors()) throw new Error(stats.toString('errors-only'));
  await cp(projectPath('scenes'), join(folder, 'scenes'), { recursive: true });
  const file = parseSceneFile(await readFile(projectPath(SCENES.authored)));
  await writeFile(join(folder, SCENES.crowded), JSON.stringify(withMoreProps(file, CROWDING)));
  return folder;
}
