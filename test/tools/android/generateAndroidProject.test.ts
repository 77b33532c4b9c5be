import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { generateAndroidProject } from '../../../src/tools/android/generateAndroidProject';

const folder = mkdtempSync(join(tmpdir(), 'cafe-android-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the project holds the game and AdMob, and a second run updates it without undoing changes', async () => {
  const [web, project] = [join(folder, 'web'), join(folder, 'android')];
  const read = (file) => readFileSync(join(project, file), 'utf8');
  const generate = (page, app) => {
    writeFileSync(join(web, 'index.html'), page);
    return generateAndroidProject(web, project, { appId: 'kr.cafe.green', ...app });
  };
  mkdirSync(web);
  await generate('first', { admobApp: 'one~1' });
  appendFileSync(join(project, 'app/build.gradle'), '// signing');
  // As Android Studio on Windows would save it.
  const manifest = 'app/src/main/AndroidManifest.xml';
  expect(read(manifest)).toContain('android:value="one~1"');
  writeFileSync(
    join(project, manifest),
    read(manifest).replaceAll(' android:', '\n android:').replaceAll('\n', '\r\n'),
  );
  await generate('second', { appId: undefined, admobApp: 'two~2' });

  expect(read('app/src/main/assets/public/index.html')).toBe('second');
  expect(read('app/build.gradle')).toMatch(/applicationId "kr.cafe.green"[^]*\/\/ signing/);
  expect(read('app/src/main/assets/capacitor.plugins.json')).toContain('community.admob.AdMob');
  expect(read('app/src/main/AndroidManifest.xml').match(/ads\.APPLICATION_ID[^>]*/g)).toEqual([
    'ads.APPLICATION_ID" android:value="two~2" /',
  ]);
  await expect(generate('third', { appId: 'kr.cafe.other' })).rejects.toThrow('was made for kr.cafe.green');
});
