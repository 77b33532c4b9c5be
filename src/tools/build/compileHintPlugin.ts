import webpack from 'webpack';

/**
 * Has V8 compile each script in the background as it downloads, instead of each function in the frame that
 * first calls it. Other engines take the hint for a comment.
 */
export const compileHintPlugin = new webpack.BannerPlugin({
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  test: /\.\w{8}\.js$/,
  // After the minifier, which would take it out.
  stage: webpack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING,
});
