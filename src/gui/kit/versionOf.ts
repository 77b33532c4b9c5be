const versions = new WeakMap<object, number>();
const byContent = new Map<string, number>();

/** A short stand-in for the paths of a picture, which would otherwise be compared in full at every refresh. */
export function versionOf(paths: object): number {
  let version = versions.get(paths);
  if (version === undefined) {
    const content = JSON.stringify(paths);
    version = byContent.get(content) ?? byContent.size;
    byContent.set(content, version);
    versions.set(paths, version);
  }
  return version;
}
