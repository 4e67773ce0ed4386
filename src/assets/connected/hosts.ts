import { BLOCKS, type Block, type StateId, valueIndex } from '../../core/blocks/registry.ts';
import { FLAGS, FULL_CUBE, INVISIBLE } from '../../core/blocks/traits.ts';
import { DIRECTION_VECTORS, type Direction, DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import type { BakedQuad, BlockModels } from '../models/baked.ts';
import { passesBlock } from '../optifine/conditions.ts';
import { appliesTo, spriteOnFace } from './quads.ts';
import type { Rule } from './rule.ts';

/** A block state, and a quad of it that a rule applies to. */
export interface Host {
  readonly state: StateId;
  readonly quad: BakedQuad;
}

const LIKED_FACES: readonly Direction[] = [SOUTH, EAST, NORTH, WEST, UP, DOWN];
const MOST_EARLIER_PASSES = 3;

const statesOf = ({ firstState, stateCount }: Block): StateId[] =>
  Array.from({ length: stateCount }, (_, at) => firstState + at);

function areaOf({ positions, face }: BakedQuad): number {
  return DIRECTION_VECTORS[face].reduce((area, part, axis) => {
    const values = [0, 3, 6, 9].map((corner) => positions[corner + axis]);
    return part === 0 ? area * (Math.max(...values) - Math.min(...values)) : area;
  }, 1);
}

/** The state that shows most of the rule on one side, and is least unlike the default: a pane gets both its arms. */
function bestOf(block: Block, models: BlockModels, fits: (host: Host) => boolean): Host | undefined {
  let best: { host: Host; score: number } | undefined;
  for (const state of statesOf(block).filter((each) => !(FLAGS[each] & INVISIBLE) && models.drawnAs(each) === each)) {
    const all = models.forState(state).parts.flatMap((part) => part.models[0].quads);
    const quads = all.filter((quad) => fits({ state, quad })).sort((a, b) => areaOf(b) - areaOf(a));
    const odd = block.properties.filter((each) => valueIndex(state, each) !== valueIndex(block.defaultState, each));
    for (const [rank, face] of LIKED_FACES.entries()) {
      const own = quads.filter((quad) => quad.face === face);
      const score =
        Math.min(
          1,
          own.reduce((sum, quad) => sum + areaOf(quad), 0),
        ) -
        0.2 * odd.length -
        0.06 * rank;
      if (own.length > 0 && score > (best?.score ?? -Infinity)) best = { host: { state, quad: own[0] }, score };
    }
  }
  return best?.host;
}

/** Those whose name begins a sprite's come first, the longest first: the barrel for 'barrel_top'. */
function likeliest(blocks: readonly Block[], sprites: Iterable<Id> = []): Block[] {
  const stems = Array.from(sprites, (sprite) => sprite.replace(/.*[:/]/, ''));
  const likeness = ({ path }: Block): number => (stems.some((stem) => stem.startsWith(path)) ? path.length : 0);
  return blocks.toSorted((a, b) => likeness(b) - likeness(a));
}

/** A rule that matches another's tiles is shown on that one's block. */
export async function hostOf(rule: Rule, rules: readonly Rule[], models: BlockModels): Promise<Host | undefined> {
  const chain = [rule];
  const leadsTo = ({ matchTiles }: Rule, other: Rule): Id | undefined =>
    other.tiles.find((tile) => matchTiles?.has(tile));
  for (let first: Rule | undefined = rule; first && chain.length <= MOST_EARLIER_PASSES + 1; ) {
    const { matchBlocks, matchTiles } = first;
    const fits = ({ state, quad }: Host): boolean =>
      chain.every((each, at) => appliesTo(each, state, quad, at === 0 ? undefined : leadsTo(each, chain[at - 1])));
    const isOfTiles = matchTiles !== undefined && [...matchTiles].every((sprite) => sprite.includes(':optifine/'));
    const blocks = matchBlocks ? Array.from(matchBlocks.own.keys(), (index) => BLOCKS[index]) : BLOCKS;
    for (const block of isOfTiles ? [] : likeliest(blocks, matchTiles)) {
      if (sliceIsSpent()) await nextSlice();
      const host = bestOf(block, models, fits);
      if (host) return host;
    }
    first = rules.find((other) => !other.overlay && !chain.includes(other) && leadsTo(chain[0], other));
    if (first) chain.unshift(first);
  }
  return undefined;
}

/** A whole block that spills onto the host. */
export function spillerOf({ connectBlocks, connectTiles }: Rule, host: Host, models: BlockModels): StateId | undefined {
  const blocks = connectBlocks ? Array.from(connectBlocks.own.keys(), (index) => BLOCKS[index]) : BLOCKS;
  const others = likeliest(blocks, connectTiles ?? ['minecraft:dirt']).filter(
    (block) => !statesOf(block).includes(host.state),
  );
  return others
    .flatMap((block) => [block.defaultState, ...statesOf(block)])
    .find((state) => {
      if ((FLAGS[state] & (FULL_CUBE | INVISIBLE)) !== FULL_CUBE) return false;
      if (connectBlocks && !passesBlock(connectBlocks, state)) return false;
      return connectTiles?.has(spriteOnFace(models.forState(state), host.quad.face)) ?? true;
    });
}
