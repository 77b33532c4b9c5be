// What webpack.config.js needs. Each `tsImport` there starts a loader of its own, so there is only this one.
export { buildId } from './buildId';
export { cutFonts } from './cutFonts';
export { readBuildSettings, testAdsNote } from './readBuildSettings';
export { webGlOnlyPlugin } from './webGlOnlyPlugin';
export { indexSeasons } from './seasonsIndex';
export { appIconsPlugin, installablePage, licencesPlugin, workerOptions } from './shipping';
