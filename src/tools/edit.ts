import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import webpack from 'webpack';
import DevServer from 'webpack-dev-server';
import { cafeIds } from './build/cafesIndex';
import { checkSceneFile } from './editor/checkSceneFile';
import { editorRoutes } from './editor/editorRoutes';
import { editorWebpackConfig } from './editor/editorWebpackConfig';
import { runCommand } from './editor/runCommand';
import { SceneFolder } from './editor/SceneFolder';
import { projectPath } from './projectPath';

await runCommand('npm run edit -- [--cafe ID] [--scenes FOLDER] [--port N] [--game]', async () => {
  const { values } = parseArgs({
    options: {
      cafe: { type: 'string' },
      scenes: { type: 'string' },
      port: { type: 'string' },
      game: { type: 'boolean' },
    },
  });
  const scenes = resolve(process.env.INIT_CWD ?? '.', values.scenes ?? projectPath('scenes'));
  if (!existsSync(scenes)) throw new Error(`The folder ${scenes} does not exist.`);
  if (values.cafe !== undefined && !cafeIds(scenes).includes(values.cafe)) {
    throw new Error(`There is no café "${values.cafe}" in ${scenes}. It has: ${cafeIds(scenes).join(', ')}.`);
  }
  if (!/^\d*$/.test(values.port ?? '')) throw new Error(`"${values.port}" is not a port number.`);

  const routes = editorRoutes(new SceneFolder(scenes, checkSceneFile, values.cafe));
  const server = new DevServer(
    {
      host: '127.0.0.1',
      port: values.port ? Number(values.port) : 'auto',
      open: process.stdout.isTTY && (values.game ? true : 'editor.html'),
      client: false,
      hot: false,
      compress: false,
      static: false,
      setupMiddlewares: (middlewares) => [{ name: 'editor', middleware: routes }, ...middlewares],
    },
    webpack({ ...(await editorWebpackConfig()), infrastructureLogging: { level: 'warn' } }),
  );
  await server.start();
  const url = `http://127.0.0.1:${(server.server?.address() as AddressInfo).port}/`;
  console.log(`Editor: ${url}editor.html\nGame:   ${url}\nScenes: ${scenes}\nBuilding...`);
  server.middleware?.waitUntilValid(() => console.log('Ready.'));
});
