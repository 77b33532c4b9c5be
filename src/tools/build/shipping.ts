import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Compilation, Compiler } from 'webpack';
import { BUILD_META, WORKER_FILE } from '../../platform/offline/messages';
import { projectPath } from '../projectPath';
import { LICENCE_FILE, licenceNotices } from './licenceNotices';
import { ICON_BACKGROUND, type IconFrame, renderIcon } from './renderIcon';

interface CachedFile {
  readonly url: string;
  readonly revision: string | null;
  readonly size: number;
}

/** They reach the bundle by way of `cutFonts`, so webpack cannot tell where they came from. */
const FONT_PACKAGES = ['pretendard', '@fontsource/jua', '@fontsource/fredoka'];

const APP_ICONS: Readonly<Record<string, IconFrame>> = {
  'icons/192.png': { width: 192 },
  'icons/512.png': { width: 512 },
  'icons/maskable-512.png': { width: 512, scale: 0.72, background: ICON_BACKGROUND },
  'icons/apple-180.png': { width: 180, scale: 0.92, background: ICON_BACKGROUND },
};

type Plugin = (compiler: Compiler) => void;

function emitting(filesOf: (compilation: Compilation) => Promise<[name: string, contents: string | Buffer][]>): Plugin {
  return ({ hooks, webpack }) => {
    const tap = { name: 'shipping', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL };
    hooks.thisCompilation.tap(tap.name, (compilation) => {
      compilation.hooks.processAssets.tapPromise(tap, async () => {
        for (const [name, contents] of await filesOf(compilation)) {
          compilation.emitAsset(name, new webpack.sources.RawSource(contents));
        }
      });
    });
  };
}

function sourceFiles({ modules, children }: Compilation): string[] {
  return [...[...modules].flatMap((module) => module.nameForCondition() ?? []), ...children.flatMap(sourceFiles)];
}

export const licencesPlugin = emitting(async (compilation) => {
  const fonts = FONT_PACKAGES.map((name) => projectPath('node_modules', name));
  return [[LICENCE_FILE, licenceNotices([...sourceFiles(compilation), ...fonts])]];
});

export const appIconsPlugin = emitting(() =>
  Promise.all(
    Object.entries(APP_ICONS).map(async ([name, frame]): Promise<[string, Buffer]> => [name, await renderIcon(frame)]),
  ),
);

/** The page, with what makes it an installable app. */
export function installablePage(buildId: string): string {
  return readFileSync(projectPath('public/index.html'), 'utf8').replace(
    '</head>',
    `<meta name="${BUILD_META}" content="${buildId}" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icons/apple-180.png" />
    </head>`,
  );
}

/** Options for Workbox's `InjectManifest`: every file of the build is kept, whatever its size. */
export const workerOptions = {
  swSrc: projectPath('src/platform/offline/serviceWorker.ts'),
  swDest: WORKER_FILE,
  exclude: [],
  maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  manifestTransforms: [
    (files: readonly CachedFile[], compilation: Compilation): { manifest: object[] } => ({
      manifest: files.map((file) => {
        // These keep their names from build to build, so half way through an upload a host serves the other build's.
        const contents = /^(scenes|seasons)\//.test(file.url) && compilation.getAsset(file.url)?.source.buffer();
        const integrity = contents ? `sha256-${createHash('sha256').update(contents).digest('base64')}` : undefined;
        // A file is found only under the very URL that the game asks for, and `packUrl` escapes more than Babylon.
        const url = file.url.replace(file.url.startsWith('seasons/') ? /[^/]+/g : /[#?%]/g, encodeURIComponent);
        return { ...file, url, ...(integrity && { integrity }) };
      }),
    }),
  ],
};
