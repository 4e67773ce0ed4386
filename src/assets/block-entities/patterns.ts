import type { Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { partsOf, quadsOf } from '../entities/boxes.ts';
import { fieldOf, idIn, listOf } from '../entities/data-fields.ts';
import { DYE_COLORS } from '../entities/dyes.ts';
import type { Registries } from '../entities/entities.ts';
import { placedPieces, placing } from '../entities/model.ts';
import { type Piece, piece, type Quad } from '../entities/piece.ts';
import { UNTURNED } from './models.ts';
import { BANNER, POT, POT_WALL, SHIELD } from './shapes.ts';
import { spriteIn, textureNamed } from './textures.ts';

/** What block entities take from the game's version and from the data packs. */
export interface Sources {
  readonly resourceFormat: number;
  readonly registries?: Registries;
}

/** A block entity's look, as a block or as an item. */
export interface Special {
  /** In the form of a `special` item model: `{type: 'chest', texture: 'normal'}`. */
  readonly model: Json;
  readonly patterns?: Json;
  readonly sherds?: Json;
  /** A shield's. A banner has its colour in its model. */
  readonly baseColor?: Json;
  /** A player head's. */
  readonly profile?: Json;
  /** Degrees by which a banner's cloth has swung from its rest. */
  readonly sway?: number;
}

const MOST_PATTERNS = 16;
const SOLID = { pipeline: 'entitySolid' } as const;
/** In the order of a pot's `sherds`, with the turn that takes the front wall there. */
const POT_SIDES = Object.entries({ back: 180, left: -90, right: 90, front: 0 });
const [POLE, BAR, CLOTH] = ['pole', 'bar', 'cloth'].map((part) => quadsOf(partsOf(BANNER, (name) => name === part)));

/** An entry is written out in place, or named. One that the registry lacks has the texture of its name. */
function assetOf(entry: Json | undefined, registry: Registries[string]): Id | undefined {
  const id = idIn(entry);
  return idIn(fieldOf(id ? fieldOf(registry, id) : entry, 'asset_id')) ?? id;
}

function patternPieces(
  kind: 'banner' | 'shield',
  quads: readonly Quad[],
  [base = 'white', patterns]: readonly (Json | undefined)[],
  { registries }: Sources,
): Piece[] {
  const layers = [{ pattern: { asset_id: 'base' }, color: base }, ...listOf(patterns)];
  return layers.slice(0, 1 + MOST_PATTERNS).flatMap((layer) => {
    const pattern = assetOf(fieldOf(layer, 'pattern'), registries?.banner_pattern);
    const color = DYE_COLORS.get(String(fieldOf(layer, 'color')));
    if (!pattern || color === undefined) return [];
    const skin = spriteIn(`minecraft:${kind}_patterns`, kind, pattern);
    return piece(quads, skin, { color, pipeline: 'entityTranslucent' });
  });
}

export function shield({ baseColor, patterns }: Special, sources: Sources): Piece[] {
  const isPlain = baseColor === undefined && listOf(patterns).length === 0;
  const sprite = textureNamed(isPlain ? 'shield_base_nopattern' : 'shield_base', sources.resourceFormat);
  const body = piece(quadsOf(SHIELD), { atlas: 'minecraft:shield_patterns', sprite }, SOLID);
  const plate = quadsOf(partsOf(SHIELD, (name) => name === 'plate'));
  return isPlain ? [body] : [body, ...patternPieces('shield', plate, [baseColor, patterns], sources)];
}

export function banner({ model, patterns, sway = 0 }: Special, sources: Sources): Piece[] {
  const sprite = textureNamed('banner_base', sources.resourceFormat);
  const bare = (quads: readonly Quad[]): Piece => piece(quads, { atlas: 'minecraft:banner_patterns', sprite }, SOLID);
  const cloth = placedPieces(
    [bare(CLOTH), ...patternPieces('banner', CLOTH, [fieldOf(model, 'color'), patterns], sources)],
    placing([sway, 0, 0], undefined, undefined, BANNER.parts.cloth.pivot),
  );
  if (fieldOf(model, 'attachment') !== 'wall') return [bare(POLE), bare(BAR), ...cloth];
  return placedPieces([bare(BAR), ...cloth], placing(UNTURNED, [0, -23.5, -10.5]));
}

/** A sherd's stack may name its pattern. The game's own sherds are named after theirs. */
function potPattern(sherd: Json | undefined, { registries }: Sources): Id {
  const registry = registries?.decorated_pot_pattern;
  const provided = fieldOf(fieldOf(sherd, 'components'), 'minecraft:provides_pottery_pattern');
  const name = idIn(sherd)?.match(/^(.+)_pottery_sherd$/)?.[1];
  const own = name && (idIn(fieldOf(fieldOf(registry, name), 'asset_id')) ?? `${name}_pottery_pattern`);
  return assetOf(provided, registry) ?? own ?? 'minecraft:decorated_pot_side';
}

export function pot({ sherds }: Special, sources: Sources): Piece[] {
  const painted = (quads: readonly Quad[], id: Id): Piece =>
    piece(quads, spriteIn('minecraft:decorated_pot', 'decorated_pot', id), SOLID);
  const walls = POT_SIDES.map(([side, angle], at) => ({
    ...painted(quadsOf(POT_WALL), potPattern(listOf(sherds)[at] ?? fieldOf(sherds, side), sources)),
    matrix: placing([0, angle, 0]),
  }));
  return [painted(quadsOf(POT), 'minecraft:decorated_pot_base'), ...walls];
}
