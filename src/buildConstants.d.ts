/** True in the development server's build. Code behind it is left out of production. */
declare const __DEVELOPMENT__: boolean;

/** From `--env platform=`. An `import()` behind a test of it is left out of the other platforms' bundles. */
declare const __PLATFORM__: 'web' | 'toss' | 'capacitor';

/** In the service worker only: the build that it serves. The page has it in a `<meta>`, so no script changes with it. */
declare const __BUILD_ID__: string;
