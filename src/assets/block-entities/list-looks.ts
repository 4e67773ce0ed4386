import { AIR, BLOCKS, type StateId } from '../../core/blocks/registry.ts';
import { stateName, stateOf } from '../../core/blocks/state-names.ts';
import { fileIdOf, type Id } from '../../core/identifier.ts';
import { type ItemStack, type Json, stackOf } from '../../core/item-stack.ts';
import { paintingTiles } from '../displays/painting.ts';
import type { EntityAssets, Registries } from '../entities/entities.ts';
import type { Piece, Point } from '../entities/piece.ts';
import { blockLook, isBlockEntity } from './looks.ts';
import { specialPieces } from './specials.ts';

/** A block, with those that it needs round it, as a scene takes them. */
export interface BlockSetting {
  /** The last, at 0, 0, 0, is the one that is shown. */
  readonly blocks: readonly { readonly state: string; readonly at: Point; readonly to?: Point; readonly data?: Json }[];
  /** The tick at which it shows, if not at any. */
  readonly tick?: number;
}

export interface EntitySetting {
  readonly type: Id;
  readonly data: Readonly<Record<string, Json>>;
  readonly equipment: Readonly<Record<string, ItemStack>>;
}

/** `files` are the textures that code draws for it, in order. Those of its JSON model are not among them. */
export type FixtureLook = (BlockSetting | EntitySetting) & { readonly files: readonly Id[] };

export interface FixtureSources {
  readonly resourceFormat: number;
  readonly registries?: Registries;
  /** The PNGs in a folder of `textures`, in every namespace. */
  list(folder: string): readonly Id[];
  has(file: Id): boolean;
}

const HERE: Point = [0, 0, 0];
const SIGHT = { eye: [0, 1, 2], camera: { yaw: 180, pitch: 0 } } as const;

const alone = (state: string, data?: Json): BlockSetting => ({ blocks: [{ state, at: HERE, data }] });

function conduit(frame: Point, tick: number): BlockSetting {
  const water = { state: 'water', at: [-1, -1, -1], to: [1, 1, 1] } as const;
  const at: Point = [-frame[0], -frame[1], -frame[2]];
  return {
    blocks: [{ state: 'prismarine', at, to: frame }, water, ...alone('conduit[waterlogged=true]').blocks],
    tick,
  };
}

/** The asset ids of a folder's patterns, whether or not a registry names them. */
function patternsIn(folder: string, { list }: FixtureSources): Id[] {
  return list(`textures/entity/${folder}`)
    .map((file) => file.replace(`textures/entity/${folder}/`, '').replace(/\.png$/, ''))
    .filter((id) => !/(banner|shield|pot)_(base|side)/.test(id));
}

function blockSettings(sources: FixtureSources): BlockSetting[] {
  const blocks = BLOCKS.filter(({ defaultState }) => isBlockEntity(defaultState));
  const halves = blocks
    .filter(({ properties }) => properties.some(({ name }) => name === 'type'))
    .flatMap(({ path }) => ['left', 'right'].map((half) => alone(`${path}[type=${half}]`)));
  const sherd = (asset_id: Id): Json => ({
    id: 'brick',
    components: { 'minecraft:provides_pottery_pattern': { asset_id } },
  });
  return [
    ...blocks.map(({ defaultState }) => alone(stateName(defaultState))),
    ...halves,
    ...patternsIn('banner', sources).map((asset_id) =>
      alone('white_banner', { patterns: [{ pattern: { asset_id }, color: 'red' }] }),
    ),
    ...patternsIn('decorated_pot', sources).map((id) => alone('decorated_pot', { sherds: { front: sherd(id) } })),
    { blocks: [{ state: 'iron_block', at: [-1, -1, -1], to: [1, -1, 1] }, ...alone('beacon').blocks] },
    alone('end_gateway', { Age: 100 }),
    conduit([2, 2, 1], 0),
    conduit([2, 2, 2], 70),
  ];
}

export function piecesOf({ blocks, tick = 0 }: BlockSetting, assets: EntityAssets): readonly Piece[] {
  const near = (...offset: number[]): StateId => {
    const found = blocks.findLast(({ at, to = at }) =>
      offset.every((each, axis) => each >= at[axis] && each <= to[axis]),
    );
    return found ? stateOf(found.state) : AIR;
  };
  const { data } = blocks[blocks.length - 1];
  const { still = [], moving } = blockLook({ block: HERE, state: near(...HERE), data, near, since: tick }, assets);
  return [...still, ...(moving?.({ ...SIGHT, time: tick }) ?? [])];
}

/**
 * The looks that between them draw every texture that the packs give block entities, shields and paintings. Each adds
 * a file to the ones before it, so the first that lists a file is the plainest way to see it.
 */
export function listFixtureLooks(sources: FixtureSources): FixtureLook[] {
  const { resourceFormat, registries = {}, has } = sources;
  // None of these holds an item.
  const assets = { resourceFormat, registries, drawnAs: (state: StateId) => state } as EntityAssets;
  const seen = new Set<Id>();
  const looks: FixtureLook[] = [];
  function add(setting: BlockSetting | EntitySetting, pieces: readonly Piece[]): void {
    const named = pieces.flatMap(({ skin }) =>
      'sprite' in skin
        ? fileIdOf(skin.sprite, skin.atlas === 'minecraft:paintings' ? 'textures/painting' : 'textures', '.png')
        : 'file' in skin
          ? skin.file
          : [],
    );
    const files = [...new Set(named)];
    if (!files.every(has) || files.every((file) => seen.has(file))) return;
    for (const file of files) seen.add(file);
    looks.push({ ...setting, files });
  }

  for (const setting of blockSettings(sources)) add(setting, piecesOf(setting, assets));
  const patterned = patternsIn('shield', sources).map((asset_id) => ({
    'minecraft:banner_patterns': [{ pattern: { asset_id }, color: 'red' }],
  }));
  for (const components of [{}, ...patterned]) {
    const data = { item: { ...stackOf('minecraft:shield', 1, components) }, item_display: 'fixed' };
    add({ type: 'minecraft:item_display', data, equipment: {} }, specialPieces({ type: 'shield' }, components, assets));
  }
  for (const variant of Object.keys(registries.painting_variant ?? {})) {
    const pieces = paintingTiles({ variant }, registries).flatMap((tile) => tile.pieces);
    add({ type: 'minecraft:painting', data: { variant }, equipment: {} }, pieces);
  }
  return looks;
}
