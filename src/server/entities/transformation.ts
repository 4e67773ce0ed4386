import { isCompound, isList, isNumber, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { compoundOf, fieldIn, numberIn, numberList, numbersIn, numberTag } from '../nbt/tags.ts';

type Vector = readonly number[];

const AXES = [0, 1, 2];
const UNITS: readonly Vector[] = AXES.map((axis) => AXES.map((at) => Number(at === axis)));
/** Exporters round their matrices. A shear below this is their noise, and following it would make rotations jump. */
const LEAST_SHEAR = 1e-3;
const MOST_SWEEPS = 12;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const times = (a: Vector, factor: number): Vector => a.map((part) => part * factor);
const sum = (a: Vector, b: Vector): Vector => a.map((part, at) => part + b[at]);
const cross = (a: Vector, b: Vector): Vector =>
  AXES.map((at) => a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3]);
const unit = (a: Vector): Vector => times(a, 1 / Math.hypot(...a));

/** Of the rotation whose matrix has these columns. */
function quaternionOf([x, y, z]: readonly Vector[]): Vector {
  const multiples = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const sizes = multiples.map((multiple, at) => multiple[at]);
  return unit(multiples[sizes.indexOf(Math.max(...sizes))]);
}

/** Jacobi's method: turns pairs of columns until all are at right angles. Gives those, and the turn's own columns. */
function orthogonalised(matrix: readonly Vector[]): [columns: Vector[], turn: Vector[]] {
  const both: [Vector[], Vector[]] = [[...matrix], [...UNITS]];
  const [columns] = both;
  for (let step = 0, settled = 0; settled < 3 && step < 3 * MOST_SWEEPS; step++) {
    const [i, j] = [step % 3, (step + 1) % 3];
    const [a, b, shear] = [dot(columns[i], columns[i]), dot(columns[j], columns[j]), dot(columns[i], columns[j])];
    settled = Math.abs(shear) <= LEAST_SHEAR * Math.sqrt(a * b) ? settled + 1 : 0;
    if (settled > 0) continue;
    const angle = Math.atan((2 * shear) / (a - b)) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const each of both) {
      [each[i], each[j]] = [
        sum(times(each[i], cos), times(each[j], sin)),
        sum(times(each[j], cos), times(each[i], -sin)),
      ];
    }
  }
  return both;
}

/** A right-handed frame along the columns, any of which may have no length. */
function frameAlong(columns: readonly Vector[]): Vector[] {
  const [i, j, k] = AXES.toSorted((a, b) => dot(columns[b], columns[b]) - dot(columns[a], columns[a]));
  const frame: Vector[] = [];
  frame[i] = Math.hypot(...columns[i]) > 0 ? unit(columns[i]) : UNITS[i];
  const across = [columns[j], UNITS[j], UNITS[k]].map((each) => sum(each, times(frame[i], -dot(each, frame[i]))));
  frame[j] = unit(across.find((each) => Math.hypot(...each) > 1e-9) as Vector);
  frame[k] = cross(frame[(k + 1) % 3], frame[(k + 2) % 3]);
  return frame;
}

function transformationOf(translation: Vector, left: Vector, scale: Vector, right: Vector): NbtCompound {
  // Adding 0 turns -0 into 0.
  const floats = (parts: Vector): Nbt =>
    numberList(
      'float',
      parts.map((part) => part + 0),
    );
  return compoundOf({
    translation: floats(translation),
    left_rotation: floats(left),
    scale: floats(scale),
    right_rotation: floats(right),
  });
}

function decomposed(rowMajor: Vector): NbtCompound | undefined {
  if (rowMajor[15] === 0) return undefined;
  const column = (at: number): Vector => AXES.map((row) => rowMajor[4 * row + at] / rowMajor[15]);
  const [columns, turn] = orthogonalised(AXES.map(column));
  const left = frameAlong(columns);
  const scale = AXES.map((at) => dot(columns[at], left[at]));
  const [x, y, z, w] = quaternionOf(turn);
  return transformationOf(column(3), quaternionOf(left), scale, [-x, -y, -z, w]);
}

function rotationIn(nbt: Nbt | undefined): Vector | undefined {
  const [axis, angle] = [numbersIn(fieldIn(nbt, 'axis'), 3), numberIn(fieldIn(nbt, 'angle'))];
  if (!axis || angle === undefined) return numbersIn(nbt, 4);
  return [...times(axis, Math.sin(angle / 2)), Math.cos(angle / 2)];
}

function read(nbt: NbtCompound | readonly Nbt[]): NbtCompound | undefined {
  if (isList(nbt)) {
    const matrix = numbersIn(nbt, 16)?.map((entry) => Number(numberTag('float', entry).value));
    return matrix && decomposed(matrix);
  }
  const [translation, scale] = [numbersIn(nbt.get('translation'), 3), numbersIn(nbt.get('scale'), 3)];
  const [left, right] = [rotationIn(nbt.get('left_rotation')), rotationIn(nbt.get('right_rotation'))];
  return translation && left && scale && right && transformationOf(translation, left, scale, right);
}

const LENGTHS = Object.entries({ translation: 3, left_rotation: 4, scale: 3, right_rotation: 4 });

function isNormal(nbt: NbtCompound): boolean {
  const isFloats = (list: Nbt | undefined, length: number): boolean =>
    isList(list) && list.length === length && list.every((tag) => isNumber(tag) && tag.type === 'float');
  return nbt.size === LENGTHS.length && LENGTHS.every(([key, length]) => isFloats(nbt.get(key), length));
}

/** An animation's frames are constants of its functions, so each is read once. */
const known = new WeakMap<object, NbtCompound | undefined>();

/** A display's `transformation` as the game writes it back: four lists of floats. Undefined if the game ignores it. */
export function normalTransformation(nbt: Nbt): NbtCompound | undefined {
  if (!isList(nbt) && !isCompound(nbt)) return undefined;
  if (isCompound(nbt) && isNormal(nbt)) return nbt;
  if (!known.has(nbt)) known.set(nbt, read(nbt));
  return known.get(nbt);
}
