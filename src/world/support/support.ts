import { BLOCK_INDEX, BLOCKS, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTION_NAMES, DIRECTIONS, opposite } from '../../core/direction.ts';
import type { BlockEdit, BlockView } from '../chunk.ts';
import { isInWorld, stepped, type Vec3 } from '../coordinates.ts';
import { EditedView } from '../edited-view.ts';
import { emptied } from '../placement/pairs.ts';
import { ATTACHED_RULES } from './attached.ts';
import { PLANT_RULES } from './plants.ts';
import { type InTag, Site } from './site.ts';

const RULES = [...PLANT_RULES, ...ATTACHED_RULES];
const RULE_BY_BLOCK = BLOCKS.map(({ path }) => RULES.find(([blocks]) => blocks.test(path))?.[1]);

function judge(site: Site): StateId | undefined {
  const verdict = RULE_BY_BLOCK[BLOCK_INDEX[site.state]]?.(site) ?? true;
  if (verdict === false) return undefined;
  return verdict === true ? site.state : verdict;
}

/** As much of a block as its neighbours hold: mostly all, or undefined for none. */
export function supported(world: BlockView, [position, state]: BlockEdit, inTag: InTag): StateId | undefined {
  return judge(new Site(world, position, state, inTag));
}

export interface Collapse {
  readonly edits: readonly BlockEdit[];
  /** Where a block goes altogether. */
  readonly broken: readonly Vec3[];
}

/**
 * What follows from edits that are yet to be made: blocks lose their support, and then those that they held. A block
 * that has none already stays until something changes on a side that could hold it. The edits' own blocks stay too,
 * unless `judgePlaced`.
 */
export function collapse(world: BlockView, edits: readonly BlockEdit[], inTag: InTag, judgePlaced = false): Collapse {
  const changes = edits.filter(([position, state]) => world.getState(...position) !== state);
  const after = new EditedView(world, edits);
  const following: BlockEdit[] = [];
  const broken: Vec3[] = [];

  function review(position: Vec3, changedSide?: string): void {
    const site = new Site(after, position, after.getState(...position), inTag);
    const left = judge(site);
    if (left === site.state || (changedSide && !site.watched.has(changedSide))) return;
    const edit: BlockEdit = left === undefined ? emptied(after, position) : [position, left];
    if (left === undefined) broken.push(position);
    after.set(edit);
    following.push(edit);
  }

  function reviewAround(position: Vec3, isAffected: (neighbour: Vec3) => boolean): void {
    for (const side of DIRECTIONS) {
      const neighbour = stepped(position, side);
      if (isInWorld(neighbour) && isAffected(neighbour)) review(neighbour, DIRECTION_NAMES[opposite(side)]);
    }
  }

  const needsSupport = (view: BlockView, at: Vec3): boolean =>
    Boolean(RULE_BY_BLOCK[BLOCK_INDEX[view.getState(...at)]]);
  for (const [position] of changes) reviewAround(position, (at) => needsSupport(world, at) && !after.isEdited(at));
  if (judgePlaced) for (const [position] of edits) review(position);
  // The list grows as it is walked.
  for (const [position] of following) reviewAround(position, (at) => needsSupport(after, at));
  return { edits: following, broken };
}
