import { DIRECTION_NAMES, type DirectionName } from '../../../src/core/direction.ts';

export type Vector = readonly [x: number, y: number, z: number];
export type Uv = readonly [u1: number, v1: number, u2: number, v2: number];

export interface Face {
  readonly texture: string;
  readonly uv?: Uv;
  readonly rotation?: number;
  readonly tintindex?: number;
  readonly cullface?: DirectionName;
}

export interface Element {
  readonly from: Vector;
  readonly to: Vector;
  readonly rotation?: {
    readonly origin: Vector;
    readonly axis: string;
    readonly angle: number;
    readonly rescale?: boolean;
  };
  readonly shade_direction_override?: DirectionName;
  readonly faces: Readonly<Partial<Record<DirectionName, Face>>>;
}

export interface Model {
  readonly parent?: string;
  readonly ambientocclusion?: boolean;
  readonly gui_light?: string;
  readonly display?: object;
  readonly textures?: Readonly<Record<string, string>>;
  readonly elements?: readonly Element[];
}

export type Models = Readonly<Record<string, Model>>;

/** Texture slots and what fills them: a block texture's name, or `#slot`. */
export type Slots = Readonly<Record<string, string>>;

/** A face is a slot name, or a face in full. `null` leaves it out. */
export type Faces = Readonly<Partial<Record<DirectionName | 'sides' | 'all', string | Face | null>>>;

export function blockId(name: string): string {
  return `minecraft:block/${name}`;
}

export function textureSlots(slots: Slots): Slots {
  return Object.fromEntries(
    Object.entries(slots).map(([slot, name]) => [slot, name.startsWith('#') ? name : blockId(name)]),
  );
}

export function child(parent: string, slots: Slots): Model {
  return { parent: blockId(parent), textures: textureSlots(slots) };
}

export function shape(particle: string, ...elements: Element[]): Model {
  return { ...child('block', { particle }), elements };
}

/** A shape too thin for corner shadows to suit it. */
export function thinShape(particle: string, ...elements: Element[]): Model {
  return { ambientocclusion: false, textures: textureSlots({ particle }), elements };
}

/** A named side wins over `sides`, and that over `all`. Faces on the block's boundary are culled by that neighbour. */
export function box(from: Vector, to: Vector, given: Faces): Element {
  const faces: Partial<Record<DirectionName, Face>> = {};
  DIRECTION_NAMES.forEach((side, index) => {
    const axis = [1, 2, 0][index >> 1];
    const face = [given[side], axis === 1 ? undefined : given.sides, given.all].find((choice) => choice !== undefined);
    if (!face) return;
    const onBoundary = index & 1 ? to[axis] === 16 : from[axis] === 0;
    faces[side] = { ...(typeof face === 'string' ? { texture: face } : face), ...(onBoundary && { cullface: side }) };
  });
  return { from, to, faces };
}

export function fullBox(faces: Faces): Element {
  return box([0, 0, 0], [16, 16, 16], faces);
}

/** A sheet with no thickness. From behind it shows the mirror image, as a real cut-out would. */
export function sheet(from: Vector, to: Vector, face: Face): Element {
  const [u1, v1, u2, v2] = face.uv ?? [0, 0, 16, 16];
  const front: Face = { ...face, uv: [u1, v1, u2, v2] };
  if (from[1] === to[1]) return box(from, to, { up: front, down: { ...face, uv: [u1, v2, u2, v1] } });
  const back: Face = { ...face, uv: [u2, v1, u1, v2] };
  return box(from, to, from[0] === to[0] ? { west: front, east: back } : { south: front, north: back });
}

/** As bright on every side as on top. */
export function unshaded(element: Element): Element {
  return { ...element, shade_direction_override: 'up' };
}

/** Two sheets that cross on the block's diagonals. */
export function crossed(width: number, bottom: number, top: number, face: Face, other = face): Element[] {
  const [near, far] = [8 - width / 2, 8 + width / 2];
  return [sheet([near, bottom, 8], [far, top, 8], face), sheet([8, bottom, near], [8, top, far], other)].map(
    (element) => ({
      ...unshaded(element),
      rotation: { origin: [8, 8, 8], axis: 'y', angle: 45 },
    }),
  );
}
