import { mat4, quat, type ReadonlyQuat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Json } from '../../core/item-stack.ts';
import { fieldOf, listOf, numberIn } from '../entities/data-fields.ts';
import { clamp, numberOf } from './fields.ts';

/** The fields of a display that are interpolated. */
export interface Appearance {
  readonly translation: ReadonlyVec3;
  readonly left: ReadonlyQuat;
  readonly scale: ReadonlyVec3;
  readonly right: ReadonlyQuat;
  /** A scene may give a matrix in place of those four. The server takes one apart, as the game does. */
  readonly matrix?: mat4;
  readonly shadowRadius: number;
  readonly shadowStrength: number;
  /** From 0 to 255. */
  readonly textOpacity: number;
  /** 0xAARRGGBB */
  readonly background: number;
}

export const USUAL_BACKGROUND = 0x40000000;
const WIDEST_SHADOW = 32;
const UNCHANGED = { translation: [0, 0, 0], left: [0, 0, 0, 1], scale: [1, 1, 1], right: [0, 0, 0, 1] } as const;

function numbersIn(value: Json | undefined, count: number): number[] | undefined {
  const list = listOf(value);
  return list.length === count && list.every(Number.isFinite) ? (list as number[]) : undefined;
}

function rotationIn(value: Json | undefined): ReadonlyQuat | undefined {
  const [axis, angle] = [numbersIn(fieldOf(value, 'axis'), 3), numberIn(fieldOf(value, 'angle'))];
  return axis && angle !== undefined ? quat.setAxisAngle(quat.create(), axis, angle) : numbersIn(value, 4);
}

/** The game ignores one that lacks any of its four fields. */
function transformationIn(value: Json | undefined): Pick<Appearance, keyof typeof UNCHANGED | 'matrix'> {
  const rows = numbersIn(value, 16);
  if (rows) return { ...UNCHANGED, matrix: mat4.transpose(mat4.create(), rows) };
  const [translation, scale] = [numbersIn(fieldOf(value, 'translation'), 3), numbersIn(fieldOf(value, 'scale'), 3)];
  const [left, right] = [rotationIn(fieldOf(value, 'left_rotation')), rotationIn(fieldOf(value, 'right_rotation'))];
  return translation && left && scale && right ? { translation, left, scale, right } : UNCHANGED;
}

export function appearanceIn(data: Json | undefined): Appearance {
  const { translation, left, scale, right, matrix } = transformationIn(fieldOf(data, 'transformation'));
  return {
    translation,
    left,
    scale,
    right,
    matrix,
    shadowRadius: clamp(numberOf(data, 'shadow_radius'), 0, WIDEST_SHADOW),
    shadowStrength: numberOf(data, 'shadow_strength', 1),
    textOpacity: numberOf(data, 'text_opacity', 255) & 255,
    background: numberOf(data, 'background', USUAL_BACKGROUND) >>> 0,
  };
}

export function isSameAppearance(a: Appearance, b: Appearance): boolean {
  return (
    vec3.exactEquals(a.translation, b.translation) &&
    vec3.exactEquals(a.scale, b.scale) &&
    quat.exactEquals(a.left, b.left) &&
    quat.exactEquals(a.right, b.right) &&
    a.matrix === b.matrix &&
    a.shadowRadius === b.shadowRadius &&
    a.shadowStrength === b.shadowStrength &&
    a.textOpacity === b.textOpacity &&
    a.background === b.background
  );
}

export function between(from: Appearance, to: Appearance, share: number): Appearance {
  const mix = (a: number, b: number): number => a + (b - a) * share;
  const channel = (shift: number): number =>
    mix((from.background >>> shift) & 255, (to.background >>> shift) & 255) << shift;
  return {
    translation: vec3.lerp([0, 0, 0], from.translation, to.translation, share),
    left: quat.slerp([0, 0, 0, 1], from.left, to.left, share),
    scale: vec3.lerp([0, 0, 0], from.scale, to.scale, share),
    right: quat.slerp([0, 0, 0, 1], from.right, to.right, share),
    matrix: to.matrix,
    shadowRadius: mix(from.shadowRadius, to.shadowRadius),
    shadowStrength: mix(from.shadowStrength, to.shadowStrength),
    textOpacity: Math.floor(mix(from.textOpacity, to.textOpacity)),
    background: (channel(24) | channel(16) | channel(8) | channel(0)) >>> 0,
  };
}

const turn = mat4.create();

/** The game does not normalise a quaternion, so one of length n also scales by n². */
function rotate(out: mat4, rotation: ReadonlyQuat): void {
  const excess = quat.squaredLength(rotation) - 1;
  mat4.fromQuat(turn, rotation);
  turn[0] += excess;
  turn[5] += excess;
  turn[10] += excess;
  mat4.multiply(out, out, turn);
}

/** Makes `out` apply the transformation first. */
export function transform(out: mat4, { translation, left, scale, right, matrix }: Appearance): mat4 {
  if (matrix) return mat4.multiply(out, out, matrix);
  mat4.translate(out, out, translation);
  rotate(out, left);
  mat4.scale(out, out, scale);
  rotate(out, right);
  return out;
}
