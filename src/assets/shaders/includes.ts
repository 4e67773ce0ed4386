import { fileIdOf, type Id, namespaceOf, parseId, pathOf } from '../../core/identifier.ts';
import { ContentError } from '../../core/problem.ts';
import type { ShaderFile, SourceLine } from '../../formats/glsl/source.ts';
import { codeLinesOf } from '../../formats/glsl/source.ts';
import type { StageSource } from './programs.ts';

const VERSION = '#version 300 es';
/** Files that include each other many times over grow without bound. */
const MOST_LINES = 100_000;

export function errorAt({ file, line }: SourceLine, code: string, message: string): ContentError {
  return new ContentError(file, { code, line, message });
}

/** A stage as the compiler gets it: the version, the defines, then the code with its includes in place. */
export function expandStage(
  root: ShaderFile,
  defines: Readonly<Record<string, string>>,
  find: (id: Id) => ShaderFile | undefined,
): StageSource {
  const [first = { text: '', file: root, line: 1 }, ...body] = codeLinesOf(root);
  if (!/^#\s*version\s+300\s+es$/.test(first.text)) {
    throw errorAt(first, 'shader/version', `Restitch's shaders are GLSL ES 3.00. Begin the file with '${VERSION}'.`);
  }
  const header = [VERSION, ...Object.entries(defines).map(([name, value]) => `#define ${name} ${value}`)];
  const output = header.map((text) => ({ ...first, text }));
  const guards = new Map<Id, string>();

  function append(lines: readonly SourceLine[], chain: readonly Id[]): void {
    for (const line of lines) {
      if (output.length > MOST_LINES) {
        throw errorAt(line, 'shader/too-long', `With its includes, the shader is over ${MOST_LINES} lines long.`);
      }
      if (/^#\s*(include|moj_import)\b/.test(line.text)) include(line, chain);
      // A #line would make the compiler count differently from us.
      else if (!/^#\s*line\b/.test(line.text)) output.push(line);
    }
  }

  function include(line: SourceLine, chain: readonly Id[]): void {
    const file = includedFile(line, find);
    if (chain.includes(file.id)) {
      const cycle = [...chain.slice(chain.indexOf(file.id)), file.id].join(' → ');
      throw errorAt(line, 'shader/include-cycle', `These files include each other: ${cycle}. Remove one #include.`);
    }
    // A guard, rather than skipping a second mention: the first may lie in an #ifdef that is not taken.
    const guard = guards.get(file.id) ?? `RESTITCH_INCLUDED_${guards.size}`;
    guards.set(file.id, guard);
    output.push({ ...line, text: `#ifndef ${guard}` }, { ...line, text: `#define ${guard}` });
    append(codeLinesOf(file), [...chain, file.id]);
    output.push({ ...line, text: '#endif' });
  }

  append(body, [root.id]);
  return output;
}

function includedFile(line: SourceLine, find: (id: Id) => ShaderFile | undefined): ShaderFile {
  const name = parseId(/^#\s*include\s*<(.+)>$/.exec(line.text)?.[1] ?? '?');
  if (!name) throw errorAt(line, 'shader/bad-include', 'Write an include like this: #include <restitch:fog.glsl>');
  if (namespaceOf(name) === 'minecraft') {
    const message = `'${name}' would be one of the game's includes, which WebGL cannot run. Name another namespace, as in <restitch:fog.glsl>.`;
    throw errorAt(line, 'shader/bad-include', message);
  }
  const id = fileIdOf(name, 'shaders/include', '');
  const file = find(id);
  if (file) return file;
  const message = `No pack has assets/${namespaceOf(id)}/${pathOf(id)}. Add that file, or correct the name.`;
  throw errorAt(line, 'shader/missing-include', message);
}
