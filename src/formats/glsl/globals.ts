import {
  type Declarator,
  declarator,
  initialiser,
  members,
  type Qualifiers,
  type TypeSpecifier,
  variable,
} from './declarations.ts';
import type { Dialect } from './preprocess.ts';
import type { SourceLine } from './source.ts';
import { isName } from './tokens.ts';
import { glName, SAMPLERS, type Type } from './types.ts';
import type { Unit } from './unit.ts';

export interface Declared {
  readonly name: string;
  readonly type: Type;
  readonly at: SourceLine;
}

/** An `in` or `out`. Between the stages and as a colour it is a plain variable, which the linker copies. */
export interface Port extends Declared, Pick<Declarator, 'written'> {
  /** What the other stage knows it by. */
  readonly key: string;
  readonly code: string;
  readonly words: ReadonlySet<string>;
  readonly location: string | undefined;
}

/** What a stage shares with the other one and with the game. */
export interface Interface {
  readonly inputs: Port[];
  readonly outputs: Port[];
  readonly uniforms: Declared[];
  /** Each one's `type` is its members. */
  readonly blocks: Declared[];
  /** GLSL ES allows only constants as the values of globals, so the others are assigned as the shader starts. */
  readonly start: string[];
}

/** Reads the declarations outside the functions. */
export class Globals {
  readonly found: Interface = { inputs: [], outputs: [], uniforms: [], blocks: [], start: [] };
  readonly #unit: Unit;
  readonly #dialect: Dialect;

  constructor(unit: Unit, dialect: Dialect) {
    this.#unit = unit;
    this.#dialect = dialect;
  }

  /** From its name on. */
  block(qualified: Qualifiers): void {
    const unit = this.#unit;
    const [name, at] = [unit.name(), unit.at];
    const type = `block ${name}`;
    const { fields, code } = members(unit, type);
    const instance = isName(unit.peek()) ? unit.take() : undefined;
    if (unit.accept('[')) throw unit.unsupported('an array of blocks');
    unit.expect(';');
    if (name === 'gl_PerVertex') return;
    const isUniform = qualified.words.has('uniform');
    const isWritable = this.#isOutput(qualified) && !isUniform;
    // Always through an instance, so that no member meets a uniform of the other stage.
    const holder = `b0${glName(name)}`;
    const codeOf = (field: Declarator): string => `${holder}.${glName(field.name)}`;
    if (instance) unit.declare(instance, { type, isWritable, code: holder });
    else for (const field of fields) unit.declare(field.name, { type: field.type, isWritable, code: codeOf(field) });
    const head = isUniform ? `layout(std140) uniform ${glName(name)}` : `struct s${holder}`;
    unit.items.push({ names: [holder], code: `${head} ${code} ${holder};` });
    if (isUniform) this.found.blocks.push({ name, type: code, at });
    else {
      for (const [index, field] of fields.entries()) {
        const location = field.location ?? (qualified.location && `${Number(qualified.location) + index}`);
        const words = new Set([...qualified.words, ...field.words]);
        this.#addPort({ ...field, name: `${name}.${field.name}` }, { words, location }, codeOf(field));
      }
    }
  }

  /** From the first name on. */
  variables(qualified: Qualifiers, specifier: TypeSpecifier): void {
    const unit = this.#unit;
    const { words } = qualified;
    unit.list(';', () => {
      const mark = unit.mark();
      const declared = declarator(unit, specifier, unit.name());
      const add = (code: string): void => void unit.items.push({ names: [glName(declared.name)], code: mark + code });
      if (words.has('uniform')) return add(this.#uniform(declared, specifier));
      if (['in', 'out', 'attribute', 'varying'].some((word) => words.has(word))) {
        if (declared.name === 'gl_FragDepth') return;
        const isWritable = this.#isOutput(qualified);
        unit.declare(declared.name, { type: declared.type, isWritable });
        this.#addPort(declared, qualified, glName(declared.name));
        return add(`${unit.stage === 'vertex' && !isWritable ? 'in ' : ''}${declared.written()};`);
      }
      const { written, value, isConstant } = variable(unit, words.has('const'), declared);
      if (value && !value.isConstant) this.found.start.push(`${mark}${glName(declared.name)} = ${value.code};`);
      add(`${isConstant ? 'const ' : ''}${written}${value?.isConstant ? ` = ${value.code}` : ''};`);
    });
  }

  #uniform({ name, type, written }: Declarator, specifier: TypeSpecifier): string {
    const unit = this.#unit;
    const { shaderc, uniforms } = this.#dialect;
    const isSampler = SAMPLERS.includes(specifier.type);
    if (shaderc && !isSampler) {
      throw unit.broken(`The uniform '${name}' must be in a block: layout(std140) uniform Config { … };`);
    }
    const value = unit.accept('=') ? initialiser(unit, type) : undefined;
    unit.declare(name, { type });
    this.found.uniforms.push({ name, type, at: unit.at });
    const isSet = isSampler || (uniforms ? uniforms.includes(name) : !value);
    return isSet ? `uniform ${written()};` : `${written()}${value ? ` = ${value.code}` : ''};`;
  }

  #isOutput({ words }: Qualifiers): boolean {
    return words.has('out') || (words.has('varying') && this.#unit.stage === 'vertex');
  }

  #addPort({ name, type, written }: Declarator, qualified: Qualifiers, code: string): void {
    const { words, location } = qualified;
    const { shaderc } = this.#dialect;
    if (shaderc && location === undefined) {
      throw this.#unit.broken(`From 26.3 on, every 'in' and 'out' needs a layout(location = N). Give '${name}' one.`);
    }
    const ports = this.#isOutput(qualified) ? this.found.outputs : this.found.inputs;
    const key = shaderc ? `location ${location}` : name;
    const other = ports.find((port) => port.key === key);
    if (other) throw this.#unit.broken(`'${name}' has the location of '${other.name}'. Give it another.`);
    ports.push({ name, type, written, key, code, words, location, at: this.#unit.at });
  }
}
