import { type Block, blockOf, getValue, STATE_COUNT, type StateId } from '../../core/blocks/registry.ts';
import { FLAGS, INVISIBLE } from '../../core/blocks/traits.ts';
import { DIRECTION_NAMES, DIRECTION_VECTORS, type DirectionName } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { nameIn, rulesFor, type VersionRules } from '../../core/version-rules.ts';
import { sameItems } from '../../reload/recorder.ts';
import { type Appearance, looksTheSame, MISSING_CUBE } from './appearance.ts';
import { bakeModel } from './bake-model.ts';
import type { BakedPart, BakedQuad, BakedState, BlockModels } from './baked.ts';
import { TINT_INDEXES } from './block-tints.ts';
import { type BlockRules, type Choice, holds, MISSING_CHOICE, NO_VARIANT, type Variant } from './blockstate.ts';
import { lookAlike, withTintsUpTo } from './older-blocks.ts';

interface OpenBlock {
  readonly rules: BlockRules | undefined;
  /** Set where any higher `tintindex` counts as this one. */
  readonly highestTint: number | undefined;
  readonly parts: Map<Choice, BakedPart>;
  /** By the variant or parts that a state draws, and its seed offset. */
  readonly looks: Map<string, BakedState>;
}

export interface BlockSources {
  /** By the name that the version gives each block. */
  readonly blockstates: LayeredMap<{ readonly packed: string }>;
  readonly resolved: { get(model: Id): { readonly appearance: Appearance } | undefined };
  readonly resourceFormat: number;
}

export class LazyBlockModels implements BlockModels {
  readonly #sources: BlockSources;
  readonly #rules: VersionRules;
  readonly #blocks = new Map<Block, OpenBlock>();
  readonly #states = new Map<StateId, BakedState>();
  /** What earlier reloads last gave for each state, to give again if it looks the same. */
  readonly #earlier: (BakedState | undefined)[];
  /** Likewise for each model. */
  readonly #appearances: Map<Id, Appearance>;

  constructor(sources: BlockSources, previous?: LazyBlockModels) {
    this.#sources = sources;
    this.#rules = rulesFor(sources.resourceFormat);
    this.#earlier = previous ? previous.#earlier.slice() : new Array(STATE_COUNT);
    this.#appearances = new Map(previous ? previous.#appearances : []);
    if (previous) for (const [state, baked] of previous.#states) this.#earlier[state] = baked;
  }

  hasModel(block: Id): boolean {
    return this.#sources.blockstates.has(nameIn(this.#sources.resourceFormat, block));
  }

  forState(state: StateId): BakedState {
    const known = this.#states.get(state);
    if (known) return known;
    const baked = this.#bakeState(this.drawnAs(state));
    this.#states.set(state, baked);
    return baked;
  }

  drawnAs(state: StateId): StateId {
    const isLacking = !this.#rules.everyBlock && !this.hasModel(blockOf(state).name);
    return isLacking ? lookAlike(state, (block) => this.hasModel(block)) : state;
  }

  choicesOf(state: StateId): readonly Choice[] {
    const block = blockOf(state);
    return selectChoices(this.#open(block).rules, state - block.firstState).choices;
  }

  forFrame(type: Id, hasMap: boolean): { quads: BakedQuad[]; variants: Variant[] } {
    const packed = this.#packedRulesOf(type);
    const variants = selectChoices(packed && JSON.parse(packed), hasMap ? 0 : 1).choices.map(([first]) => first);
    const quads = variants.flatMap(({ model, pose }) => bakeModel(this.#appearanceOf(model), pose).quads);
    return { quads, variants };
  }

  #packedRulesOf(block: Id): string | undefined {
    return this.#sources.blockstates.get(nameIn(this.#sources.resourceFormat, block))?.packed;
  }

  #appearanceOf(model: Id): Appearance {
    const [old, fresh] = [this.#appearances.get(model), this.#sources.resolved.get(model)?.appearance ?? MISSING_CUBE];
    if (old && looksTheSame(old, fresh)) return old;
    this.#appearances.set(model, fresh);
    return fresh;
  }

  #open(block: Block): OpenBlock {
    const packed = this.#packedRulesOf(block.name);
    const open = this.#blocks.get(block) ?? {
      rules: packed && JSON.parse(packed),
      highestTint: this.#rules.exactTintIndex ? undefined : TINT_INDEXES.get(block.name),
      parts: new Map(),
      looks: new Map(),
    };
    this.#blocks.set(block, open);
    return open;
  }

  #bakeState(state: StateId): BakedState {
    const block = blockOf(state);
    const open = this.#open(block);
    const { name, choices, multipart } = selectChoices(open.rules, state - block.firstState);
    const seedOffset = seedOffsetOf(state);
    const key = `${name} ${seedOffset}`;
    const shared = open.looks.get(key);
    if (shared) return shared;

    const parts = choices.map((choice) => this.#bakePart(open, choice));
    // A multipart block takes its particle from its file's first part, drawn or not.
    const first = multipart ? this.#bakePart(open, multipart) : parts[0];
    const isEmpty = parts.every(({ models }) => models.every(({ quads }) => quads.length === 0));
    const fresh: BakedState = {
      parts: isEmpty || FLAGS[state] & INVISIBLE ? [] : parts,
      multipart: multipart !== undefined,
      seedOffset,
      ...(!this.#rules.boundedPick && { picksByRemainder: true }),
      ambientOcclusion: (parts[0] ?? first).models[0].ambientOcclusion,
      particle: first.models[0].particle,
    };
    const earlier = this.#earlier.slice(block.firstState, block.firstState + block.stateCount);
    const baked = [this.#earlier[state], ...earlier].find((old) => old && sameState(old, fresh)) ?? fresh;
    open.looks.set(key, baked);
    return baked;
  }

  #bakePart({ parts, highestTint }: OpenBlock, choice: Choice): BakedPart {
    const part = parts.get(choice) ?? {
      models: choice.map(({ model, pose }) => {
        const baked = bakeModel(this.#appearanceOf(model), pose);
        return highestTint === undefined ? baked : withTintsUpTo(baked, highestTint);
      }),
      weights: choice.map(({ weight }) => weight),
      totalWeight: choice.reduce((sum, { weight }) => sum + weight, 0),
    };
    parts.set(choice, part);
    return part;
  }
}

/** `name` tells selections apart within a block. `multipart` is the file's first part, if parts were selected. */
function selectChoices(
  rules: BlockRules | undefined,
  state: number,
): { name: string; choices: Choice[]; multipart?: Choice } {
  const variant = rules?.variantOfState[state] ?? NO_VARIANT;
  const parts = rules?.multipart;
  if (variant !== NO_VARIANT || !parts)
    return { name: `${variant}`, choices: [rules?.variants[variant] ?? MISSING_CHOICE] };
  const drawn = parts.map(({ when }) => Number(holds(when, state)));
  const choices = parts.filter((_, at) => drawn[at]).map(({ apply }) => apply);
  return { name: `parts ${drawn.join('')}`, choices, multipart: parts[0].apply };
}

/** An upper half is seeded by its lower one, and a bed's foot by its head. */
function seedOffsetOf(state: StateId): BakedState['seedOffset'] {
  if (getValue(state, 'half') === 'upper') return [0, -1, 0];
  if (getValue(state, 'part') !== 'foot') return [0, 0, 0];
  return DIRECTION_VECTORS[DIRECTION_NAMES.indexOf(getValue(state, 'facing') as DirectionName)];
}

function sameState(a: BakedState, b: BakedState): boolean {
  return (
    a.parts.length === b.parts.length &&
    a.parts.every(
      (part, at) => sameItems(part.models, b.parts[at].models) && sameItems(part.weights, b.parts[at].weights),
    ) &&
    a.multipart === b.multipart &&
    a.picksByRemainder === b.picksByRemainder &&
    a.particle === b.particle &&
    a.ambientOcclusion === b.ambientOcclusion &&
    sameItems(a.seedOffset, b.seedOffset)
  );
}
