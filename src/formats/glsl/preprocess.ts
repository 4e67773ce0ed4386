import type { Id } from '../../core/identifier.ts';
import { includedId } from './included-files.ts';
import { Macros } from './macros.ts';
import { codeLinesOf, type ShaderFile, type SourceLine } from './source.ts';
import { broken, type Place, placeOf, Refusal, type Token, tokenize, unsupported } from './tokens.ts';

export interface Dialect {
  /** From 26.3 on: `#include`, and stages that link by location. Before: `#moj_import`, and by name. */
  readonly shaderc: boolean;
  readonly defines?: Readonly<Record<string, string>>;
  /** The loose uniforms that the game sets, if not all. Any other keeps the value that it is declared with. */
  readonly uniforms?: readonly string[];
  /** Throws a `Refusal` at `from` if there is no such file. */
  open(id: Id, from: Place): ShaderFile;
}

export interface Preprocessed {
  readonly tokens: readonly Token[];
  /** One that it asks for and that we do not know, so that what we cannot read need not be a mistake. */
  readonly strangeExtension: string | undefined;
}

interface Directive {
  readonly at: SourceLine;
  /** Undefined for a line of code. */
  readonly name: string | undefined;
  readonly rest: string;
  /** Of an import that failed, which counts only where the conditions hold. */
  readonly fault?: Refusal;
}

interface Branch {
  readonly at: SourceLine;
  state: 'taken' | 'waiting' | 'over';
}

const DEEPEST_INCLUDE = 64;
const MOST_INCLUDES = 10_000;

/** All that these add is either translated or known to be beyond WebGL. */
const EXTENSIONS = `separate_shader_objects shader_draw_parameters texture_query_lod texture_gather gpu_shader5
  shading_language_420pack shading_language_packing shader_bit_encoding explicit_attrib_location derivative_control`
  .split(/\s+/)
  .map((name) => `GL_ARB_${name}`);

/** Runs the directives, so that the types of the code that is left can be known. */
export function preprocess(root: ShaderFile, { shaderc, open, defines = {} }: Dialect): Preprocessed {
  const macros = new Macros();
  const runs: Token[][] = [];
  const imported = new Set<Id>();
  let includes = 0;
  let strangeExtension: string | undefined;

  function included({ at, name, rest }: Directive, depth: number): ShaderFile {
    const id = includedId(rest, at.file.id);
    if (!id) throw broken(at, `Write #${name} <namespace:file.glsl>, with only a-z, 0-9 and _ . - / in the name.`);
    if (depth === DEEPEST_INCLUDE) throw broken(at, `Files include each other without end. Remove this #${name}.`);
    if (++includes > MOST_INCLUDES) throw unsupported(at, `more than ${MOST_INCLUDES} includes`);
    return open(id, placeOf(at));
  }

  /** The game pastes each import at its first mention, before its driver looks at any condition. */
  function pasted(file: ShaderFile, depth: number): Directive[] {
    return directivesOf(file).flatMap((directive) => {
      if (shaderc || directive.name !== 'moj_import') return directive;
      try {
        const other = included(directive, depth);
        if (imported.has(other.id)) return [];
        imported.add(other.id);
        return pasted(other, depth + 1);
      } catch (fault) {
        if (fault instanceof Refusal) return { ...directive, fault };
        throw fault;
      }
    });
  }

  function read(directives: readonly Directive[], depth: number): void {
    const branches: Branch[] = [];
    const isLive = (): boolean => branches.every(({ state }) => state === 'taken');
    // Lines are expanded together, since a macro's arguments may span several.
    let lines: SourceLine[] = [];
    const flush = (): void => {
      runs.push(macros.expand(lines.flatMap((line) => tokenize(line))));
      lines = [];
    };
    for (const directive of directives) {
      const { at, name, rest } = directive;
      if (name === undefined) {
        if (isLive()) lines.push(at);
        continue;
      }
      flush();
      if (/^if(n?def)?$/.test(name)) {
        const holds = (): boolean =>
          name === 'if' ? macros.holds(at, rest) : macros.has(rest.split(/\W/)[0]) === (name === 'ifdef');
        branches.push({ at, state: !isLive() ? 'over' : holds() ? 'taken' : 'waiting' });
      } else if (/^(elif|else|endif)$/.test(name)) {
        const branch = name === 'endif' ? branches.pop() : branches.at(-1);
        if (!branch) throw broken(at, `This #${name} has no #if.`);
        if (branch.state !== 'waiting') branch.state = 'over';
        else if (name === 'else' || (name === 'elif' && macros.holds(at, rest))) branch.state = 'taken';
      } else if (isLive()) direct(directive, depth);
    }
    if (branches.length > 0) throw broken(branches[0].at, 'This condition has no #endif.');
    flush();
  }

  function direct(directive: Directive, depth: number): void {
    const { at, name = '', rest, fault } = directive;
    if (fault) throw fault;
    if (name === 'define') macros.define(at, rest);
    else if (name === 'undef') macros.undefine(rest);
    else if (name === 'include' && shaderc) read(directivesOf(included(directive, depth)), depth + 1);
    else if (name === 'include' || name === 'moj_import') {
      throw broken(at, `This version of the game has no #${name}. Write #${shaderc ? 'include' : 'moj_import'}.`);
    } else if (name === 'extension') {
      const [extension] = rest.split(/\W/);
      if (!EXTENSIONS.includes(extension) && !rest.endsWith('disable')) strangeExtension ??= extension;
    } else if (name === 'error') throw broken(at, `The shader stops with #error ${rest}`);
    else if (!['', 'line', 'pragma', 'version'].includes(name)) throw broken(at, `There is no directive #${name}.`);
  }

  const directives = pasted(root, 0);
  const version = directives.reduce(
    (highest, { name, rest }) => (name === 'version' ? Math.max(highest, Number.parseInt(rest, 10) || 0) : highest),
    110,
  );
  const known = ['GL_core_profile', ...EXTENSIONS].map((name) => [name, 1]);
  for (const define of [['__VERSION__', version], ...known, ...Object.entries(defines)]) {
    macros.define({ file: root, text: '', line: 1 }, define.join(' '));
  }
  read(directives, 0);
  return { tokens: runs.flat(), strangeExtension };
}

function directivesOf(file: ShaderFile): Directive[] {
  if (file.fault) throw new Refusal('broken', { pack: file.pack, path: file.path }, file.fault);
  return joinContinued(codeLinesOf(file)).map((at) => {
    const [, name, rest = ''] = /^#\s*(\w*)\s*(.*)$/.exec(at.text) ?? [];
    return { at, name, rest };
  });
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
