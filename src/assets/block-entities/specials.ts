import { mat4, type ReadonlyMat4 } from 'gl-matrix';
import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { Components, Json } from '../../core/item-stack.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { DYE_COLORS } from '../entities/dyes.ts';
import { PIXELS, placedPieces, placing, product } from '../entities/model.ts';
import type { Piece } from '../entities/piece.ts';
import { blockEntityPieces, fitted, type SpecialType, specialTypeOf } from './builders.ts';
import { evenly, INTO_BLOCK, UNTURNED } from './models.ts';
import type { Sources } from './patterns.ts';
import { statueFile } from './textures.ts';

export type SpecialModel = { readonly type: SpecialType } & Readonly<Record<string, string>>;

const CHEST_TEXTURES = new Map([
  ['chest', 'normal'],
  ['trapped_chest', 'trapped'],
  ['ender_chest', 'ender'],
  ['copper_chest', 'copper'],
  ...['exposed', 'weathered', 'oxidized'].map((age) => [`${age}_copper_chest`, `copper_${age}`] as const),
]);

const NAMESAKES = ['bell', 'conduit', 'decorated_pot', 'player_head', 'shield', 'trident'] as const;

/** The special model that the game's own block or item of this name is drawn with. */
export function specialOf(id: Id): SpecialModel | undefined {
  if (namespaceOf(id) !== 'minecraft') return undefined;
  const name = pathOf(id).replace(/^waxed_|wall_/, '');
  const texture = CHEST_TEXTURES.get(name);
  if (texture) return { type: 'chest', texture };
  const type = NAMESAKES.find((each) => each === name);
  if (type) return { type };
  if (name === 'shulker_box') return { type: name, texture: 'shulker' };
  const [, first, last] = name.match(/^(\w+?)_(shulker_box|banner|head|skull)$/) ?? [];
  if (last === 'head' || last === 'skull') return first === 'piston' ? undefined : { type: 'head', kind: first };
  if (!DYE_COLORS.has(first)) return undefined;
  return last === 'banner' ? { type: last, color: first } : { type: 'shulker_box', texture: `shulker_${first}` };
}

/** The same, with what only some versions draw by code, and what is drawn so only as a block. */
export function specialIn(resourceFormat: number, id: Id): SpecialModel | undefined {
  if (namespaceOf(id) !== 'minecraft') return undefined;
  const name = pathOf(id).replace(/^waxed_|wall_/, '');
  if (name === 'end_portal' || name === 'end_gateway') return { type: 'end_cube', effect: name.slice('end_'.length) };
  const [, first, last] = name.match(/^(?:(\w+?)_)??(bed|hanging_sign|sign|copper_golem_statue)$/) ?? [];
  if (last === 'copper_golem_statue') return { type: last, texture: statueFile(first, resourceFormat) };
  const { modelledBeds, modelledSigns } = rulesFor(resourceFormat);
  if (!first || (last === 'bed' ? modelledBeds : modelledSigns)) return specialOf(id);
  if (last === 'bed') return { type: last, texture: first };
  return { type: last === 'sign' ? 'standing_sign' : 'hanging_sign', wood_type: first };
}

/** Upside down, in blocks, about a point this many pixels up. */
const upended = (height: number, scale = 1): ReadonlyMat4 =>
  placing([180, 0, 0], [0, (scale * height) / 16, 0], evenly(scale / 16));
/** From a bed's own form to where it lies in its block. */
const BED_LYING = product(placing([90, 0, 0], [0, 9 / 16, 0]), placing([0, 0, 180], UNTURNED, undefined, evenly(0.5)));

/** Where an item's `transformation` expects each type. */
const UNPLACED: Partial<Record<SpecialType, ReadonlyMat4>> = {
  banner: upended(0),
  shield: upended(0),
  trident: upended(0),
  book: upended(0),
  head: upended(0),
  player_head: upended(0),
  shulker_box: upended(24),
  standing_sign: upended(8, 1.5),
  hanging_sign: upended(10),
  conduit: placing(UNTURNED, [0, -0.5, 0], evenly(1 / 16)),
  copper_golem_statue: product(placing([0, 180, 0]), PIXELS),
  bed: product(mat4.invert(mat4.create(), BED_LYING) as mat4, INTO_BLOCK),
};

/** Before there was one. A statue stands on its head, and its model's `display` rights it. */
const PLACED: Partial<Record<SpecialType, ReadonlyMat4>> = {
  shield: PIXELS,
  trident: PIXELS,
  copper_golem_statue: placing([0, 0, 180], [0.5, 1.5, 0.5], evenly(1 / 16)),
};

/** Whether a type is never a block. Of the special models, only these take a glint. */
export function isHandheld(type: SpecialType | undefined): boolean {
  return type === 'shield' || type === 'trident';
}

/** The `model` of a `special` item model, in blocks. One that the game does not know draws nothing. */
export function specialPieces(model: Json, components: Components, sources: Sources): Piece[] {
  const type = specialTypeOf(model);
  if (!type) return [];
  const special = {
    model,
    patterns: components['minecraft:banner_patterns'],
    sherds: components['minecraft:pot_decorations'],
    baseColor: components['minecraft:base_color'],
    profile: components['minecraft:profile'],
  };
  const pieces = blockEntityPieces(type, special, sources);
  const own = (rulesFor(sources.resourceFormat).itemTransformations ? UNPLACED : PLACED)[type];
  return own ? placedPieces(pieces, own) : placedPieces(fitted(type, pieces), INTO_BLOCK);
}
