import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { appIdFor, generateAndroidProject } from './android/generateAndroidProject';
import { readAndroidSettings } from './android/readAndroidSettings';
import { projectPath } from './projectPath';
import { runCommand } from './editor/runCommand';

const WEB_FOLDER = 'dist-android';

await runCommand('npm run android -- [--env NAME=VALUE]...', async () => {
  const { values } = parseArgs({ options: { env: { type: 'string', multiple: true, default: [] } } });
  const { app, buildSettings } = readAndroidSettings(values.env);
  const settings = [...buildSettings, 'platform=capacitor', `out=${WEB_FOLDER}`].flatMap((pair) => ['--env', pair]);
  const webpack = [projectPath('node_modules/webpack/bin/webpack.js'), '--mode', 'production', ...settings];
  console.log(`Building the game for ${appIdFor(projectPath('android'), app)}…`);
  const { status } = spawnSync(process.execPath, webpack, { cwd: projectPath(), stdio: 'inherit' });
  if (status !== 0) throw new Error('The game could not be built; the cause is above.');
  await generateAndroidProject(projectPath(WEB_FOLDER), projectPath('android'), app);
  console.log('The project is in android/. Open it in Android Studio, or run ./gradlew assembleDebug there.');
});
