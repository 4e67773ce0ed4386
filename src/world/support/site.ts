import { blockOf, getValue, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTION_NAMES, opposite } from '../../core/direction.ts';
import type { BlockView } from '../chunk.ts';
import { directionOf, facingOf, isNamed } from '../connections.ts';
import { stepped, type Vec3 } from '../coordinates.ts';
import { type Footing, isSturdy } from './faces.ts';

/** Whether a block is in one of the game's block tags, such as 'supports_crops'. That is the data's to say. */
export type InTag = (state: StateId, tag: string) => boolean;

/** True if the block stays as it is, false if it goes, or else what is left of it. */
export type SupportRule = (site: Site) => boolean | StateId;
/** The first match wins. */
export type SupportRules = readonly (readonly [blocks: RegExp, rule: SupportRule])[];

/** A block in its place, as a support rule sees it. Sides are named: 'down', 'north'. */
export class Site {
  readonly state: StateId;
  readonly position: Vec3;
  /** The sides that the rule has looked to. A change on another is none of the block's business. */
  readonly watched = new Set<string>();
  readonly #world: BlockView;
  readonly #inTag: InTag;

  constructor(world: BlockView, position: Vec3, state: StateId, inTag: InTag) {
    this.state = state;
    this.position = position;
    this.#world = world;
    this.#inTag = inTag;
  }

  get path(): string {
    return blockOf(this.state).path;
  }

  get ahead(): string {
    return facingOf(this.state);
  }

  get behind(): string {
    return DIRECTION_NAMES[opposite(directionOf(this.ahead))];
  }

  value(property: string): string | undefined {
    return getValue(this.state, property);
  }

  /** The block that these steps lead to. */
  at(...steps: string[]): StateId {
    this.watched.add(steps[0]);
    return this.#world.getState(...steps.map(directionOf).reduce<Vec3>(stepped, this.position));
  }

  has(side: string, blocks: RegExp): boolean {
    return isNamed(this.at(side), blocks);
  }

  hasOwnKind(side: string): boolean {
    return blockOf(this.at(side)) === blockOf(this.state);
  }

  hasTagged(side: string, tag: string): boolean {
    return this.#inTag(this.at(side), tag);
  }

  isBorne(side: string, footing: Footing = 'full'): boolean {
    if (side === 'up' && footing === 'centre' && this.hasTagged(side, 'unstable_bottom_center')) return false;
    return isSturdy(this.at(side), opposite(directionOf(side)), footing);
  }
}
