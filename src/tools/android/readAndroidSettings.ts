/** What is not given stays as it is in an existing project. */
export interface AndroidApp {
  readonly appId?: string;
  readonly admobApp?: string;
}

export const ANDROID_SETTINGS = {
  appId: { fallback: 'com.example.greencupcafe', shape: /^[a-z]\w*(\.[a-z]\w*)+$/i },
  /** Google's sample app, to which the test ad ids belong. */
  admobApp: { fallback: 'ca-app-pub-3940256099942544~3347511713', shape: /^ca-app-pub-\d{16}~\d{10}$/ },
};

/** Takes the Android project's own settings out of `NAME=VALUE` pairs. The rest are the build's. */
export function readAndroidSettings(pairs: readonly string[]): { app: AndroidApp; buildSettings: string[] } {
  const nameOf = (pair: string): string => pair.replace(/=.*/s, '');
  const read = (name: keyof AndroidApp): string | undefined => {
    const { fallback, shape } = ANDROID_SETTINGS[name];
    const value = pairs.findLast((pair) => nameOf(pair) === name)?.slice(name.length + 1);
    if (value !== undefined && !shape.test(value))
      throw new Error(`${name}=${value} is not valid. It should look like ${fallback}.`);
    return value;
  };
  const fixed = pairs.map(nameOf).find((name) => name === 'platform' || name === 'out');
  if (fixed) throw new Error(`${fixed} cannot be set for the Android project.`);
  return {
    app: { appId: read('appId'), admobApp: read('admobApp') },
    buildSettings: pairs.filter((pair) => !Object.hasOwn(ANDROID_SETTINGS, nameOf(pair))),
  };
}
