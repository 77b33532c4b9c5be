// What webpack.config.js needs. Each `tsImport` there starts a loader of its own, so there is only this one.
export { bootFilesPlugin } from './bootFilesPlugin';
export { buildId } from './buildId';
export { indexCafes } from './cafesIndex';
export { compileHintPlugin } from './compileHintPlugin';
export { cutFonts } from './cutFonts';
export { packCafes } from './packCafes';
export { readBuildSettings, testAdsNote } from './readBuildSettings';
export { indexSeasons } from './seasonsIndex';
export { appIconsPlugin, installablePage, licencesPlugin, workerOptions } from './shipping';
export { webGlOnlyPlugin } from './webGlOnlyPlugin';
