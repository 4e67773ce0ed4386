import type { Id } from '../../core/identifier.ts';
import { includedId } from './included-files.ts';
import { Macros } from './macros.ts';
import type { ShaderFile, SourceLine } from './source.ts';
import { codeLinesOf } from './source.ts';
import { broken, type Place, placeOf, type Token, tokenize, unsupported } from './tokens.ts';

export interface Dialect {
  /** From 26.3 on: `#include`, and stages that link by location. Before: `#moj_import`, and by name. */
  readonly shaderc: boolean;
  readonly defines?: Readonly<Record<string, string>>;
  /** Throws a `Refusal` at `from` if there is no such file. */
  open(id: Id, from: Place): ShaderFile;
}

export interface Preprocessed {
  readonly tokens: readonly Token[];
  /** It asks for nothing beyond GLSL 3.30, so what we do not understand in it is a mistake. */
  readonly isPlain: boolean;
}

interface Branch {
  readonly at: SourceLine;
  state: 'taken' | 'waiting' | 'over';
}

const DEEPEST_INCLUDE = 64;
const MOST_INCLUDES = 10_000;

/** Runs the directives, so that the types of the code that is left can be known. */
export function preprocess(root: ShaderFile, { shaderc, open, defines = {} }: Dialect): Preprocessed {
  const macros = new Macros();
  const runs: Token[][] = [];
  const included: Id[] = [];
  let isPlain = true;

  function read(file: ShaderFile, depth: number): void {
    const branches: Branch[] = [];
    const isLive = (): boolean => branches.every(({ state }) => state === 'taken');
    // Lines are expanded together, since a macro's arguments may span several.
    let lines: SourceLine[] = [];
    const flush = (): void => {
      runs.push(macros.expand(lines.flatMap((line) => tokenize(line))));
      lines = [];
    };
    for (const at of joinContinued(codeLinesOf(file))) {
      const [, name, rest] = /^#\s*(\w*)\s*(.*)$/.exec(at.text) ?? [];
      if (name === undefined) {
        if (isLive()) lines.push(at);
        continue;
      }
      flush();
      if (/^if(n?def)?$/.test(name)) {
        const holds = (): boolean => (name === 'if' ? macros.holds(at, rest) : macros.has(rest) === (name === 'ifdef'));
        branches.push({ at, state: !isLive() ? 'over' : holds() ? 'taken' : 'waiting' });
      } else if (/^(elif|else|endif)$/.test(name)) {
        const branch = name === 'endif' ? branches.pop() : branches.at(-1);
        if (!branch) throw broken(at, `This #${name} has no #if.`);
        if (branch.state !== 'waiting') branch.state = 'over';
        else if (name === 'else' || (name === 'elif' && macros.holds(at, rest))) branch.state = 'taken';
      } else if (isLive()) direct(at, name, rest, depth);
    }
    if (branches.length > 0) throw broken(branches[0].at, 'This condition has no #endif.');
    flush();
  }

  function direct(at: SourceLine, name: string, rest: string, depth: number): void {
    if (name === 'define') macros.define(at, rest);
    else if (name === 'undef') macros.undefine(rest);
    else if (name === 'include' || name === 'moj_import') include(at, name, rest, depth);
    else if (name === 'extension') isPlain &&= /^GL_ARB_separate_shader_objects\b/.test(rest);
    else if (name === 'error') throw broken(at, `The shader stops with #error ${rest}`);
    else if (name === 'version') {
      isPlain &&= Number.parseInt(rest, 10) <= 330;
      macros.define(at, `__VERSION__ ${Number.parseInt(rest, 10)}`);
    } else if (!['', 'line', 'pragma'].includes(name)) throw broken(at, `There is no directive #${name}.`);
  }

  function include(at: SourceLine, name: string, rest: string, depth: number): void {
    const proper = shaderc ? 'include' : 'moj_import';
    if (name !== proper) throw broken(at, `This version of the game has no #${name}. Write #${proper} instead.`);
    const id = includedId(rest);
    if (!id) throw unsupported(at, `an include that is not written as #${proper} <namespace:file.glsl>`);
    if (!shaderc && included.includes(id)) return;
    if (depth === DEEPEST_INCLUDE) throw broken(at, 'Files include each other without end. Remove this #include.');
    if (included.push(id) > MOST_INCLUDES) throw unsupported(at, `more than ${MOST_INCLUDES} includes`);
    read(open(id, placeOf(at)), depth + 1);
  }

  for (const define of Object.entries(defines)) macros.define({ file: root, text: '', line: 1 }, define.join(' '));
  read(root, 0);
  return { tokens: runs.flat(), isPlain };
}

function joinContinued(lines: readonly SourceLine[]): SourceLine[] {
  const joined: SourceLine[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    const head = previous?.text.endsWith('\\') && previous.line + 1 === line.line ? joined.pop() : undefined;
    const text = line.text.replace(/\\$/, ' ');
    joined.push(head ? { ...head, text: head.text + text } : { ...line, text });
  }
  return joined;
}
