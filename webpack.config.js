import { fileURLToPath } from 'node:url';
import CopyPlugin from 'copy-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import { tsImport } from 'tsx/esm/api';
import webpack from 'webpack';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default async (env = {}, { mode = 'production' } = {}) => {
  const { cutFonts } = await tsImport('./src/tools/build/cutFonts.ts', import.meta.url);
  const { indexSeasons } = await tsImport('./src/tools/build/seasonsIndex.ts', import.meta.url);
  await cutFonts();
  const production = mode === 'production';
  return {
    mode,
    context: here('.'),
    entry: { main: './src/main.ts' },
    output: {
      path: here(env.out ?? 'dist'),
      filename: production ? '[name].[contenthash:8].js' : '[name].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      clean: true,
    },
    devtool: production ? false : 'eval-cheap-module-source-map',
    cache: { type: 'filesystem', cacheDirectory: here('.cache/webpack') },
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      // `npm run check` does the type checking.
      rules: [
        { test: /\.tsx?$/, loader: 'ts-loader', options: { transpileOnly: true } },
        { test: /\.(wasm|woff2)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      // webpack's own minifier reorders two pop() calls in Havok's wasm glue, and boot dies.
      minimizer: [new TerserPlugin()],
    },
    performance: false,
    stats: 'errors-warnings',
    plugins: [
      new webpack.DefinePlugin({
        __DEVELOPMENT__: JSON.stringify(!production),
        __SEASONS__: JSON.stringify(indexSeasons()),
      }),
      new HtmlPlugin({ template: 'public/index.html', chunks: ['main'] }),
      new CopyPlugin({
        patterns: [
          { from: 'public', globOptions: { ignore: ['**/index.html'] } },
          // The editor's drafts and previous saves are not part of the game.
          { from: 'scenes', to: 'scenes', globOptions: { ignore: ['**/*.draft.babylon', '**/*.previous.babylon'] } },
        ],
      }),
    ],
  };
};
