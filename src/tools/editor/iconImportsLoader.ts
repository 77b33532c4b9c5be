import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ICONS = '@fluentui/react-icons';
const IMPORT = /import\s*(?:\{([^}]*)\}\s*from\s*)?['"]@fluentui\/react-icons['"];?/g;

/** `ArrowUndo20Regular` is in `svg/arrow-undo`. A name that fits no file is left to the index. */
function homeOf(name: string): string {
  const family = /^([A-Z].*?)(\d\d)?(Regular|Filled|Light|Color)$/.exec(name)?.[1];
  if (!family) return `${ICONS}/${/Context/.test(name) ? 'providers' : 'utils'}`;
  const home = `${ICONS}/svg/${family.replace(/(?<=.)([A-Z]|(?<!\d)\d)/g, '-$1').toLowerCase()}`;
  return existsSync(fileURLToPath(import.meta.resolve(home))) ? home : ICONS;
}

/** A webpack loader that imports each icon from its own file. The package's index would have webpack parse all 25,000. */
export default function iconImportsLoader(source: string): string {
  return source.replace(IMPORT, (_, names: string | undefined) =>
    (names?.match(/\w+(\s+as\s+[\w$]+)?/g) ?? [])
      .map((binding) => `import { ${binding} } from '${homeOf(binding.split(/\s/)[0] ?? binding)}';`)
      .join(' '),
  );
}
