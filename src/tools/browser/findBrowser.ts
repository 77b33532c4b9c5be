import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { projectPath } from '../projectPath';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

function installedBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function installBrowser(): void {
  // Standard output may be carrying a tool's JSON, so the installer writes to standard error.
  const run = (command: string, ...args: string[]): unknown => execFileSync(command, args, { stdio: ['ignore', 2, 2] });
  console.error('No Chrome or Chromium was found; installing Chromium.');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run(
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      'chromium',
    );
  } else {
    run(process.execPath, projectPath('node_modules/playwright-core/cli.js'), 'install', 'chromium');
  }
}

/** The path of a Chrome or Chromium, which is installed first if the machine has none. */
export function findBrowser(): string {
  const chosen = process.env.CHROME_BIN;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_BIN names ${chosen}, which does not exist.`);
    return chosen;
  }
  if (!installedBrowser()) installBrowser();
  const found = installedBrowser();
  if (!found) throw new Error('No Chrome or Chromium could be found or installed. Set CHROME_BIN to one.');
  return found;
}
