export interface ChosenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file chooser gives no folders, and exporters write addresses with any slashes, case and escaping. */
export function findCompanion(files: readonly ChosenFile[], address: string): ChosenFile | undefined {
  const fold = (path: string): string => {
    const name = path.split(/[\\/]/).at(-1) ?? '';
    const unescaped = name.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get('') ?? run);
    return unescaped.normalize().toLowerCase();
  };
  return files.find(({ name }) => fold(name) === fold(address));
}
