/** A type's name: 'vec3', 'mat3x2', a struct's, or one of those and '[]'. A square matrix is always 'mat3'. */
export type Type = string;

/** A piece of GLSL ES that gives a value. */
export interface Value {
  readonly code: string;
  readonly type: Type;
  readonly isWritable?: boolean;
  /** It is a constant expression in GLSL ES. */
  readonly isConstant?: boolean;
  /** Of an array that was just built. */
  readonly length?: number;
}

export type Scalar = 'bool' | 'int' | 'uint' | 'float';

/** A scalar has one row, and a vector one column. */
export interface Shape {
  readonly scalar: Scalar;
  readonly rows: number;
  readonly columns: number;
}

export const SAMPLERS: readonly Type[] = ['sampler2D', 'samplerCube', 'isamplerBuffer'];

const PREFIXES: Readonly<Record<Scalar, string>> = { bool: 'b', int: 'i', uint: 'u', float: '' };
const SIZES = [2, 3, 4];

export function typeOf(scalar: Scalar, rows: number, columns = 1): Type {
  if (columns > 1) return columns === rows ? `mat${rows}` : `mat${columns}x${rows}`;
  return rows === 1 ? scalar : `${PREFIXES[scalar]}vec${rows}`;
}

export const MATRICES: readonly Shape[] = SIZES.flatMap((columns) =>
  SIZES.map((rows) => ({ scalar: 'float', rows, columns }) as const),
);
const VECTORS = (Object.keys(PREFIXES) as Scalar[]).flatMap((scalar) =>
  [1, ...SIZES].map((rows) => ({ scalar, rows, columns: 1 })),
);

export const SHAPES: ReadonlyMap<Type, Shape> = new Map(
  [...VECTORS, ...MATRICES].map((shape) => [typeOf(shape.scalar, shape.rows, shape.columns), shape]),
);

/** Each converts to those after it without being asked. GLSL ES has no such conversions, hence this whole rewrite. */
const WIDENING: readonly Scalar[] = ['int', 'uint', 'float'];

/** How many steps it takes to make one type of another; -1 if that cannot be done. */
export function conversionCost(from: Type, to: Type): number {
  if (from === to) return 0;
  const [a, b] = [SHAPES.get(from), SHAPES.get(to)];
  if (!a || !b || a.rows !== b.rows || a.columns !== b.columns || a.scalar === 'bool') return -1;
  return Math.max(-1, WIDENING.indexOf(b.scalar) - WIDENING.indexOf(a.scalar));
}

export function widerScalar(a: Scalar, b: Scalar): Scalar {
  return WIDENING.indexOf(a) > WIDENING.indexOf(b) ? a : b;
}

export function cast(value: Value, type: Type): string {
  return value.type === type ? value.code : `${type}(${value.code})`;
}

/** A pack's name in the translation, where it must not meet a word that only GLSL ES reserves. */
export function glName(name: string): string {
  return `p0${name.replaceAll('_', '_0')}`;
}

/** Ends the name of a fragment stage's block that differs from the vertex stage's. */
export const OTHER_BLOCK = '_1';

/** Undoes `glName` for every name in a text. */
export function packName(text: string): string {
  return text.replace(/\b(?:b0)?p0(\w+)/g, (_, name: string) => name.replace(OTHER_BLOCK, '').replaceAll('_0', '_'));
}
