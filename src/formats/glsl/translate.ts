import { qualifiers, typeSpecifier } from './declarations.ts';
import { readFunction } from './functions.ts';
import { Globals, type Interface } from './globals.ts';
import { type Dialect, preprocess } from './preprocess.ts';
import type { ShaderFile, SourceLine } from './source.ts';
import { skipPrecision } from './statements.ts';
import { Refusal } from './tokens.ts';
import { glName } from './types.ts';
import { type Item, type Stage, Unit } from './unit.ts';

/** One stage in GLSL ES 3.00, with its names changed by `glName`. `linkStages` makes shaders of two. */
export interface CompiledStage extends Interface {
  readonly items: readonly Item[];
  readonly marks: readonly SourceLine[];
}

/** Checks the types of one of the game's shaders, and rewrites it. Throws a `Refusal`. */
export function compileStage(file: ShaderFile, stage: Stage, dialect: Dialect): CompiledStage {
  let extension: string | undefined;
  try {
    const { tokens, strangeExtension } = preprocess(file, dialect);
    extension = strangeExtension;
    return readUnit(new Unit(tokens, { file, text: '', line: 1 }, stage), dialect);
  } catch (error) {
    const place = { pack: file.pack, path: file.path };
    if (error instanceof RangeError) throw new Refusal('unsupported', place, 'The code is nested too deeply.');
    if (!extension || !(error instanceof Refusal) || error.kind !== 'broken') throw error;
    throw new Refusal('unsupported', error.place, `Restitch does not know ${extension}. Without it: ${error.message}`);
  }
}

function readUnit(unit: Unit, dialect: Dialect): CompiledStage {
  const globals = new Globals(unit, dialect);
  const bodies = new Set<string>();
  while (unit.peek() !== '') {
    if (unit.accept(';') || skipPrecision(unit)) continue;
    const qualified = qualifiers(unit);
    const { words } = qualified;
    if (words.size > 0 && unit.accept(';')) continue;
    if ((words.has('invariant') || words.has('precise')) && unit.variable(unit.peek()))
      unit.list(';', () => unit.name());
    else if (words.size > 0 && unit.peek(1) === '{' && unit.peek() !== 'struct') globals.block(qualified);
    else {
      const specifier = typeSpecifier(unit);
      if (specifier.definition) unit.items.push({ names: [glName(specifier.type)], code: specifier.definition });
      if (unit.peek(1) === '(') readFunction(unit, specifier, bodies);
      else globals.variables(qualified, specifier);
    }
  }
  if (!bodies.has('main()')) throw unit.broken("The shader has no function 'main'. Add one.");
  return { ...globals.found, items: unit.items, marks: unit.marks };
}
