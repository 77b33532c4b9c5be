import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { projectPath } from '../projectPath';
import { LICENCE_FILE, licenceNotices } from './licenceNotices';

const ENTRY = projectPath('src/index.ts');

/** @returns The files that went into it. */
async function bundle(entry: string, outfile: string, banner = ''): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    absWorkingDir: projectPath(),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'es2022',
    charset: 'utf8',
    banner: { js: banner },
    metafile: true,
  });
  return Object.keys(metafile.inputs).map((file) => resolve(projectPath(), file));
}

function writeTypes(outDir: string): void {
  const program = ts.createProgram([ENTRY], {
    outDir,
    rootDir: projectPath('src'),
    declaration: true,
    emitDeclarationOnly: true,
    // `npm run check` does the type checking.
    noCheck: true,
    strict: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const { diagnostics } = program.emit(undefined, (file, text) => {
    mkdirSync(dirname(file), { recursive: true });
    // A project that resolves modules as Node does needs the extension.
    writeFileSync(file, text.replace(/((?:from |import\()['"]\.[^'"]+)/g, '$1.js'));
  });
  const [fault] = diagnostics;
  if (fault)
    throw new Error(`The types could not be written: ${ts.flattenDiagnosticMessageText(fault.messageText, ' ')}`);
}

/** Writes the package's entry and its command. Both are bundled, so that installing it installs nothing else. */
export async function buildPackage(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const allowRequire = "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);";
  const bundled = await Promise.all([
    bundle(ENTRY, join(folder, 'index.js')),
    bundle(projectPath('src/tools/command.ts'), join(folder, 'command.js'), allowRequire),
  ]);
  writeFileSync(join(folder, LICENCE_FILE), licenceNotices(bundled.flat()));
  writeTypes(folder);
}
