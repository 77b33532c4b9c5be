import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf } from '../text/messageOf';
import { gpuPaceScript } from './browser/gpuPace';
import { aptInstall, canUseApt, findProgram } from './browser/programs';
import { serveFolder } from './browser/serveFolder';
import { buildIfStale } from './build/buildIfStale';
import { runCommand } from './editor/runCommand';
import { differingShare } from './engines/comparePictures';
import { type Mode, MODES, startingSave } from './engines/modes';
import { openChromium } from './engines/openChromium';
import { FIREFOXES, openFirefox } from './engines/openFirefox';
import { openWebKit, WEBKIT_DRIVER } from './engines/openWebKit';
import { BLANK_PAGE, playModes } from './engines/playModes';
import type { Tab } from './engines/Tab';
import { NOTE_PROBLEMS } from './engines/Visitor';
import { projectPath } from './projectPath';

const ENGINES = { chromium: openChromium, firefox: openFirefox, webkit: openWebKit };
/** A plain list, as `.ci/run` reads it before tsx is installed. */
const PACKAGES = readFileSync(projectPath('src/tools/engines/debianPackages.txt'), 'utf8').trim().split('\n');
const PICTURES = projectPath('shots/engines');
/** Guests are never caught in the same pose. A missing shader, font or panel changes far more. */
const MOST_DIFFERING = 0.12;
/** Fewer frames are drawn, which saves most of the time. */
const FRAME_MS = 700;

function install(): void {
  if ([FIREFOXES, [WEBKIT_DRIVER], ['xvfb-run']].every((commands) => findProgram(...commands))) return;
  if (!canUseApt()) throw new Error(`This needs Linux, with Debian's ${PACKAGES.join(', ')} or their like.`);
  aptInstall(PACKAGES);
}

function chosenModes(names: readonly string[]): [string, Mode][] {
  const unknown = names.find((name) => !Object.hasOwn(MODES, name));
  if (unknown) throw new Error(`There is no mode "${unknown}". The modes are ${Object.keys(MODES).join(', ')}.`);
  return Object.entries(MODES).filter(([name]) => names.length === 0 || names.includes(name));
}

/** @returns The faults. */
async function playAndCompare(modes: readonly [string, Mode][]): Promise<string[]> {
  const scripts = `<script>${NOTE_PROBLEMS}\n${gpuPaceScript(FRAME_MS)}</script>`;
  const game = readFileSync(projectPath('dist/index.html'), 'utf8').replace(/<meta charset[^>]*>/, `$&${scripts}`);
  const site = await serveFolder(projectPath('dist'), undefined, { '/': game, [`/${BLANK_PAGE}`]: '<!doctype html>' });
  const save = await startingSave();
  const faults: string[] = [];
  const pictures = new Map<string, string>();
  async function visit(engine: string, open: () => Promise<Tab>): Promise<void> {
    const onPicture = (mode: string, png: string): void => {
      pictures.set(`${mode} ${engine}`, png);
      writeFileSync(`${PICTURES}/${mode}-${engine}.png`, png, 'base64');
    };
    const tab = await open();
    const checksReload = engine !== 'chromium';
    await playModes(tab, { siteUrl: site.url, save, modes, checksReload, onPicture }).finally(() => tab.close());
    console.log(`[${Math.round(process.uptime())} s] Played in ${engine} ${tab.version}.`);
  }
  await Promise.all(
    Object.entries(ENGINES).map(([engine, open]) =>
      visit(engine, open).catch((cause: unknown) => faults.push(`${engine}, ${messageOf(cause)}`)),
    ),
  );
  await site.close();

  const decoder = await openChromium();
  for (const [name, png] of pictures) {
    const reference = pictures.get(name.replace(/\w+$/, 'chromium'));
    if (!reference || name.endsWith('chromium')) continue;
    const share = await differingShare(decoder, [png, reference]);
    const line = `${name}: ${(100 * share).toFixed(1)}% of the picture differs from Chromium's.`;
    if (share > MOST_DIFFERING) faults.push(line);
    else console.log(line);
  }
  await decoder.close();
  return faults;
}

await runCommand('npm run test:engines -- [MODE]...', async () => {
  const { values, positionals } = parseArgs({ options: { display: { type: 'boolean' } }, allowPositionals: true });
  const modes = chosenModes(positionals);
  if (values.display) {
    rmSync(PICTURES, { recursive: true, force: true });
    mkdirSync(PICTURES, { recursive: true });
    let faults = await playAndCompare(modes);
    // A guest caught in mid-stride is elsewhere the next time, and a fault in drawing is not.
    const differing = modes.filter(([name]) => faults.some((fault) => fault.startsWith(`${name} `)));
    if (differing.length > 0) {
      console.log([...faults, 'Playing those modes once more.'].join('\n'));
      const others = faults.filter((fault) => !differing.some(([name]) => fault.startsWith(`${name} `)));
      faults = [...others, ...(await playAndCompare(differing))];
    }
    if (faults.length > 0) throw new Error([...faults, `The pictures are in ${PICTURES}.`].join('\n'));
    return;
  }
  install();
  buildIfStale();
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1), '--display'];
  process.exitCode = spawnSync('xvfb-run', ['--auto-servernum', ...again], { stdio: 'inherit' }).status ?? 1;
});
