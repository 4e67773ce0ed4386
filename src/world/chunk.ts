import type { StateId } from '../core/blocks/registry.ts';
import { cellIndex, MIN_SECTION_Y, SECTION_VOLUME, SECTIONS_PER_CHUNK, type Vec3 } from './coordinates.ts';

/** Light is a byte: sky light in the high four bits, block light in the low four. */
export const OPEN_SKY = 0xf0;

/** 16³ blocks, by `cellIndex`. A number stands for an array that is that number throughout. */
export interface Section {
  states: Uint16Array | StateId;
  light: Uint8Array | number;
  /** In place of its chunk's, as in a save's caves. */
  biomes?: Uint8Array;
}

/** A column of sections, the lowest first. */
export interface Chunk {
  readonly x: number;
  readonly z: number;
  readonly sections: Section[];
  /** The height of the first, in sections. Only a build's chunks reach beyond the usual heights. */
  readonly bottom?: number;
  /** By `columnIndex`: an index into the world's biomes. */
  readonly biomes: Uint8Array;
}

/** Anything that blocks can be read from, by world coordinates. */
export interface BlockView {
  getState(x: number, y: number, z: number): StateId;
}

export type BlockEdit = readonly [position: Vec3, state: StateId];

export function emptyChunk(x: number, z: number): Chunk {
  const sections = Array.from({ length: SECTIONS_PER_CHUNK }, () => ({ states: 0, light: 0 }));
  return { x, z, sections, biomes: new Uint8Array(256) };
}

/** Of its lowest block. */
export function floorOf({ bottom = MIN_SECTION_Y }: Chunk): number {
  return 16 * bottom;
}

/** Of its highest block. */
export function ceilingOf(chunk: Chunk): number {
  return floorOf(chunk) + 16 * chunk.sections.length - 1;
}

export function sectionAt(chunk: Chunk, y: number): Section {
  return chunk.sections[(y - floorOf(chunk)) >> 4];
}

export function cellOf(cells: Uint16Array | Uint8Array | number, index: number): number {
  return typeof cells === 'number' ? cells : cells[index];
}

export function stateIn(chunk: Chunk, x: number, y: number, z: number): StateId {
  return y < floorOf(chunk) || y > ceilingOf(chunk) ? 0 : cellOf(sectionAt(chunk, y).states, cellIndex(x, y, z));
}

export function setStateIn(chunk: Chunk, x: number, y: number, z: number, state: StateId): void {
  setSectionState(sectionAt(chunk, y), cellIndex(x, y, z), state);
}

export function setSectionState(section: Section, index: number, state: StateId): void {
  if (section.states === state) return;
  if (typeof section.states === 'number') section.states = new Uint16Array(SECTION_VOLUME).fill(section.states);
  section.states[index] = state;
}

export function setSectionLight(section: Section, index: number, light: number): void {
  if (section.light === light) return;
  if (typeof section.light === 'number') section.light = new Uint8Array(SECTION_VOLUME).fill(section.light);
  section.light[index] = light;
}

/** The number that the cells all hold, or else the cells. */
export function compact<Cells extends Uint16Array | Uint8Array>(cells: Cells | number): Cells | number {
  if (typeof cells === 'number') return cells;
  for (let index = 1; index < cells.length; index++) if (cells[index] !== cells[0]) return cells;
  return cells[0];
}

/** The block on a side of the one that is being shaped. */
export type Beside = (side: string) => StateId;
