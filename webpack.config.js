import { fileURLToPath } from 'node:url';
import CopyPlugin from 'copy-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import { tsImport } from 'tsx/esm/api';
import webpack from 'webpack';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const tools = await tsImport('./src/tools/build/index.ts', import.meta.url);

function settingsFrom(env) {
  try {
    const settings = tools.readBuildSettings(env);
    const note = tools.testAdsNote(settings);
    if (note) console.warn(note);
    return settings;
  } catch (error) {
    // Thrown, it would be buried in a stack trace.
    console.error(error.message);
    process.exit(2);
  }
}

function productionPlugins() {
  return [
    // Havok and Yoga only note their own address, for which webpack would write in a path of the building machine.
    new webpack.DefinePlugin({ 'import.meta.url': 'document.baseURI' }),
    tools.webGlOnlyPlugin,
    tools.compileHintPlugin,
    tools.licencesPlugin,
    tools.bootFilesPlugin,
  ];
}

/** What makes the web build an installable app that plays offline. */
async function installablePlugins() {
  const { InjectManifest } = await import('workbox-webpack-plugin');
  const buildId = tools.buildId();
  return [
    new HtmlPlugin({ templateContent: tools.installablePage(buildId), chunks: ['main'] }),
    new webpack.DefinePlugin({ __BUILD_ID__: JSON.stringify(buildId) }),
    new InjectManifest({ ...tools.workerOptions }),
    tools.appIconsPlugin,
  ];
}

export default async (env = {}, { mode = 'production' } = {}) => {
  const { platform, adIds, hasNoAds, out } = settingsFrom(env);
  await tools.cutFonts();
  const production = mode === 'production';
  // In development the editor changes the scenes under the running build.
  const { cafes, files: packs } = production
    ? await tools.packCafes(tools.indexCafes())
    : { cafes: tools.indexCafes(), files: [] };
  const installable = production && platform === 'web';
  // Many hosts refuse to serve hidden files, and one refusal would keep the whole game from going offline.
  const allBut = (...ignore) => ({ dot: false, ignore });
  return {
    mode,
    context: here('.'),
    entry: { main: './src/main.ts' },
    output: {
      path: out,
      filename: production ? '[name].[contenthash:8].js' : '[name].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      clean: true,
    },
    devtool: production ? false : 'eval-cheap-module-source-map',
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      // `npm run check` does the type checking.
      rules: [
        { test: /\.tsx?$/, loader: 'ts-loader', options: { transpileOnly: true } },
        { test: /\.(wasm|woff2)$/, type: 'asset/resource' },
        {
          // Its parsers for the `IGNORED_LISTS` of buildScene.ts, which never reach it.
          test: /babylonFileLoader\.pure\.js$/,
          resolve: {
            alias: {
              '../../Actions/actionManager.js': false,
              '../../Probes/reflectionProbe.pure.js': false,
              '../../Sprites/spriteManager.js': false,
            },
          },
        },
      ],
    },
    optimization: {
      // webpack's own minifier reorders two pop() calls in Havok's wasm glue, and boot dies.
      // SWC's output is as small as Terser's, 7% under esbuild's, and takes seconds.
      minimizer: [new TerserPlugin({ minify: TerserPlugin.swcMinify, terserOptions: { ecma: 2020 } })],
      splitChunks: {
        cacheGroups: {
          // A script tells of no progress until it is whole, so the loading bar needs the engine in pieces.
          engine: { test: /node_modules/, chunks: ({ name }) => name === 'game', maxSize: 1_300_000 },
        },
      },
    },
    performance: false,
    stats: 'errors-warnings',
    plugins: [
      new webpack.DefinePlugin({
        __DEVELOPMENT__: JSON.stringify(!production),
        __PLATFORM__: JSON.stringify(platform),
        __AD_IDS__: JSON.stringify(adIds),
        __HAS_ADS__: JSON.stringify(!hasNoAds),
        __CAFES__: JSON.stringify(cafes),
        __SEASONS__: JSON.stringify(tools.indexSeasons()),
      }),
      new CopyPlugin({
        patterns: [
          { from: 'public', globOptions: allBut('**/index.html', ...(installable ? [] : ['**/*.webmanifest'])) },
          // The editor's drafts and previous saves are not part of the game.
          { from: 'scenes', to: 'scenes', globOptions: allBut('**/*.draft.babylon', '**/*.previous.babylon') },
          ...packs,
        ],
      }),
      ...(installable
        ? await installablePlugins()
        : [new HtmlPlugin({ template: 'public/index.html', chunks: ['main'] })]),
      ...(production ? productionPlugins() : []),
    ],
  };
};
