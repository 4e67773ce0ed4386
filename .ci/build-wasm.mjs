// Compiles each `assembly` folder to the `wasm.generated.ts` beside it, where that is missing or out of date.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const OPTIONS = '-O3 --noAssert --runtime stub --enable simd --use abort= --initialMemory 1'.split(' ');

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

async function compile(folder) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error } = await asc.main([join(folder, 'index.ts'), '--outFile', 'module.wasm', ...OPTIONS], {
    stderr: process.stderr,
    writeFile(_name, contents) {
      binary = Buffer.from(contents);
    },
  });
  if (error) throw new Error(`${folder} does not compile.`, { cause: error });
  return binary;
}

const folders = readdirSync('src', { recursive: true })
  .filter((path) => /[\\/]assembly$/.test(path))
  .map((path) => join('src', path));
// One may import from another.
const sources = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
const inputs = [import.meta.filename, 'package-lock.json', ...sources];

for (const folder of folders) {
  const target = join(dirname(folder), 'wasm.generated.ts');
  if (inputs.every((input) => modified(input) < modified(target))) continue;
  const base64 = (await compile(folder)).toString('base64');
  writeFileSync(target, `// Compiled from ./assembly.\nexport const WASM: string = '${base64}';\n`);
}
