import { DIRECTION_NAMES, type Direction, UP } from '../../core/direction.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { quoted } from '../../formats/json/parse.ts';
import { axisOf, uvAt } from './cube-faces.ts';
import type { Element, ElementRotation, Face, FacePlace, Finding, Geometry, Vector } from './model.ts';
import { readQuarterTurns } from './quarter-turns.ts';

const AXES = ['x', 'y', 'z'] as const;

/** What is gathered across one file's elements. */
interface Gathered {
  readonly rules: VersionRules;
  readonly slots: Map<string, { index: number; firstFace: FacePlace; overshoot?: FacePlace }>;
  /** The first of each code: a file repeats its habits in every element. */
  readonly findings: Map<string, Finding>;
}

export function parseElements(list: JsonCursor, rules: VersionRules): Geometry {
  const gathered: Gathered = { rules, slots: new Map(), findings: new Map() };
  const packed = JSON.stringify(list.items().map((element, at) => parseElement(element, at, gathered)));
  const slots = [...gathered.slots].map(([name, { firstFace, overshoot }]) => ({ name, firstFace, overshoot }));
  return gathered.findings.size > 0 ? { slots, packed, findings: [...gathered.findings.values()] } : { slots, packed };
}

function parseElement(element: JsonCursor, index: number, gathered: Gathered): Element {
  const from = parseCorner(element.at('from'));
  const to = parseCorner(element.at('to'));
  const rotation = element.optional('rotation');
  const faceList = element.at('faces');
  const names = faceList.keys();
  if (names.length === 0) throw faceList.fault('is empty. Give the element a face, or delete it.');

  const faces: Face[] = [];
  for (const name of names) {
    const cursor = faceList.at(name);
    const direction = directionNamed(name);
    if (direction === undefined) throw cursor.fault(`is no face. Use ${DIRECTION_NAMES.join(', ')}.`);
    const texture = cursor.at('texture').coercedString();
    const uv = cursor.optional('uv')?.numbers(4).map(Math.fround) ?? defaultUv(direction, from, to);
    const turns = readQuarterTurns(cursor.optional('rotation'));
    const tintIndex = cursor.optional('tintindex')?.integer() ?? -1;
    const cullface = parseCullface(cursor.optional('cullface'), gathered);
    if (from.some((start, axis) => axis !== axisOf(direction) && start === to[axis])) continue;
    faces.push({ direction, slot: useSlot(gathered, texture, uv, [index, name]), uv, turns, cullface, tintIndex });
  }
  return {
    from,
    to,
    rotation: rotation && parseRotation(rotation, gathered.rules),
    shade: parseShade(element, gathered),
    emission: parseEmission(element.optional('light_emission'), gathered),
    faces,
  };
}

function directionNamed(name: string): Direction | undefined {
  const index = (DIRECTION_NAMES as readonly string[]).indexOf(name);
  return index < 0 ? undefined : (index as Direction);
}

function parseCorner(cursor: JsonCursor): Vector {
  const corner = cursor.numbers(3);
  const outside = corner.find((value) => Math.fround(value) < -16 || Math.fround(value) > 32);
  if (outside !== undefined) throw cursor.fault(`holds ${outside}. Keep every coordinate from -16 to 32.`);
  return corner;
}

/** The part of the texture that lies behind the face on a full cube. */
export function defaultUv(direction: Direction, from: Vector, to: Vector): number[] {
  const [start, end] = [uvAt(direction, from), uvAt(direction, to)];
  const [uAtZero, vAtZero] = uvAt(direction, [0, 0, 0]);
  const [u1, u2] = uAtZero === 0 ? [start[0], end[0]] : [end[0], start[0]];
  const [v1, v2] = vAtZero === 0 ? [start[1], end[1]] : [end[1], start[1]];
  return [u1, v1, u2, v2].map(Math.fround);
}

function useSlot(gathered: Gathered, texture: string, uv: readonly number[], place: FacePlace): number {
  const { slots, rules } = gathered;
  const name = texture.startsWith('#') ? texture.slice(1) : texture;
  const slot = slots.get(name) ?? { index: slots.size, firstFace: place };
  slots.set(name, slot);
  if (uv.every((value) => value >= 0 && value <= 16)) return slot.index;
  if (rules.layerFromTexels) slot.overshoot ??= place;
  else {
    const message =
      'The UVs of this face reach outside its texture, so it shows a part of the neighbouring sprites. From 26.1 that can cost the whole model. Give it a "uv" from 0 to 16.';
    const at = ['elements', place[0], 'faces', place[1], 'uv'];
    note(gathered, { severity: 'info', code: 'model/uv-out-of-range', at, message });
  }
  return slot.index;
}

function note({ findings }: Gathered, finding: Finding): void {
  if (!findings.has(finding.code)) findings.set(finding.code, finding);
}

function parseCullface(cursor: JsonCursor | undefined, gathered: Gathered): Direction | undefined {
  const name = cursor?.coercedString();
  if (!cursor || !name) return undefined;
  const direction = directionNamed(name);
  if (direction === undefined) {
    const message = `The cullface ${quoted(name)} is no direction, so the face is never hidden. Use ${DIRECTION_NAMES.join(', ')}, or remove it.`;
    note(gathered, { severity: 'warning', code: 'model/unknown-cullface', at: cursor.path, message });
  }
  return direction;
}

function parseEmission(cursor: JsonCursor | undefined, gathered: Gathered): number {
  if (!cursor || gathered.rules.lightEmission) return cursor?.integer(0, 15) ?? 0;
  const message =
    'Before 1.21.2 the game ignores "light_emission", so the element does not glow. Remove it, or make the pack for 1.21.2.';
  if (cursor.value !== 0)
    note(gathered, { severity: 'warning', code: 'model/emission-ignored', at: cursor.path, message });
  return 0;
}

function parseShade(element: JsonCursor, gathered: Gathered): Direction | undefined {
  const shade = element.optional('shade');
  const override = element.optional('shade_direction_override');
  if (!gathered.rules.shadeOverride) {
    if (override && !shade) {
      const message =
        'Before 26.3 the game ignores "shade_direction_override", and shades the element. "shade": false does what "up" does.';
      note(gathered, { severity: 'warning', code: 'model/shade-ignored', at: override.path, message });
    }
    return shade?.coercedBoolean() === false ? UP : undefined;
  }
  if (override) return directionNamed(override.oneOf(DIRECTION_NAMES));
  if (shade?.value === false) {
    const message =
      'Since 26.3 the game ignores "shade": false, and shades the element. Add "shade_direction_override": "up" to each element that has it.';
    note(gathered, { severity: 'warning', code: 'model/shade-ignored', at: shade.path, message });
  }
  return undefined;
}

function parseRotation(rotation: JsonCursor, rules: VersionRules): ElementRotation {
  const origin = rotation.at('origin').numbers(3);
  const rescale = rotation.optional('rescale')?.coercedBoolean() ?? false;
  const hasAxis = rotation.optional('axis') ?? rotation.optional('angle');
  if (!hasAxis && AXES.some((axis) => rotation.optional(axis))) {
    if (!rules.freeRotation)
      throw rotation.fault('turns by "x", "y" and "z", which needs 1.21.11. Give one "axis" and its "angle".');
    return { origin, rescale, angles: AXES.map((axis) => rotation.optional(axis)?.number() ?? 0) };
  }
  const axis = rotation.at('axis').oneOf(AXES, rotation.at('axis').coercedString().toLowerCase());
  const cursor = rotation.at('angle');
  const angle = cursor.number();
  if (!rules.freeRotation && Math.abs(angle) > 45) throw cursor.mismatch('from -45 to 45 before 1.21.11');
  if (!rules.smoothAngles && angle % 22.5 !== 0) throw cursor.mismatch('a multiple of 22.5 before 1.21.6');
  return { origin, rescale, angles: AXES.map((each) => (each === axis ? angle : 0)) };
}
