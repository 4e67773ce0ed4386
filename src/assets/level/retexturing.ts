import { STATE_LIMIT, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTIONS } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { sameItems } from '../../reload/recorder.ts';
import { type Atlas, spriteRect } from '../atlases/atlas.ts';
import { spriteOnFace } from '../connected/quads.ts';
import type { Rule } from '../connected/rule.ts';
import type { Emissives } from '../emissive/emissives.ts';
import type { BakedState } from '../models/baked.ts';
import { tintOf } from '../models/block-tints.ts';
import { type ForeignLooks, type ModState, modStateOf } from '../models/foreign-looks.ts';
import { passesBlock } from '../optifine/conditions.ts';
import { customNameIn } from '../optifine/custom-name.ts';
import { type Extras, type Outlook, PLACE_SIZE, type PlacedRule } from './extras.ts';
import { withRules } from './rule-text.ts';

/** Whether its choice depends on the sprites of other blocks' models. */
function readsSprites({ method, connect, connectTiles, matchTiles }: Rule): boolean {
  if (method === 'spill' && (connectTiles || matchTiles)) return true;
  return connect === 'tile' && method !== 'fixed' && method !== 'random' && method !== 'repeat';
}

function statesIn(neighbourhoods: readonly { readonly states: Uint16Array }[]): StateId[] {
  const isFound = new Uint8Array(STATE_LIMIT);
  const found: StateId[] = [];
  for (const { states } of neighbourhoods) {
    for (let at = 0; at < states.length; at++) {
      if (isFound[states[at]]) continue;
      isFound[states[at]] = 1;
      found.push(states[at]);
    }
  }
  return found;
}

/** The rules that have been placed in one atlas. */
interface Placing {
  readonly rules: Map<Rule, PlacedRule>;
  /** Has all but the `unwritten`. */
  book: Blob;
  readonly unwritten: PlacedRule[];
}

let lastNumber = 0;
const editions = new WeakMap<object, number>();
const rulesByExtras = new WeakMap<Extras, readonly PlacedRule[]>();
const faceSprites = new WeakMap<BakedState, readonly Id[]>();
const customNames = new WeakMap<object, string | undefined>();

/** What connected and emissive textures add to the terrain. The very same object while neither changes. */
export class Retexturing {
  readonly #rules: readonly Rule[];
  readonly #emissives: Emissives | undefined;
  readonly #resourceFormat: number;
  readonly #asksNames: boolean;
  readonly #placed = new WeakMap<Atlas, Placing>();

  constructor(rules: readonly Rule[], emissives: Emissives | undefined, resourceFormat: number) {
    this.#rules = rules;
    this.#emissives = emissives;
    this.#resourceFormat = resourceFormat;
    this.#asksNames = rules.some(({ name }) => name);
  }

  /** For a state whose model has these sprites. Undefined if nothing is added. */
  extrasOf(state: StateId, sprites: ReadonlySet<Id>, atlas: Atlas, mod?: ModState): Extras | undefined {
    const rules = sprites.size > 0 ? this.#rulesOf(state, sprites, mod).map((rule) => this.#place(rule, atlas)) : [];
    const glowing = [...sprites].filter((sprite) => this.#emissives?.spriteOver(atlas, sprite));
    if (rules.length + glowing.length === 0) return undefined;
    const extras = {
      id: ++lastNumber,
      rules: rules.map(({ number }) => number),
      glows: new Map(glowing.map((sprite) => [sprite, this.#placesOf([sprite], atlas)])),
      suffix: this.#emissives?.suffix ?? '',
      shrink: atlas.layout.shrink,
      mod,
    };
    rulesByExtras.set(extras, rules);
    return extras;
  }

  /** Those that its numbers stand for. */
  rulesIn(extras: Extras): readonly PlacedRule[] {
    return rulesByExtras.get(extras) ?? [];
  }

  /** Whether both give the same meshes. Unless `keepsModels`, a neighbour may now have other sprites. */
  areAlike(a: Extras, b: Extras, keepsModels: boolean): boolean {
    const samePlaces = (first: Float32Array, second?: Float32Array): boolean =>
      first.every((value, at) => value === second?.[at]);
    const others = this.rulesIn(b);
    return (
      sameItems(
        [a.suffix, a.shrink, a.glows.size, a.rules.length],
        [b.suffix, b.shrink, b.glows.size, others.length],
      ) &&
      [...a.glows].every(([sprite, places]) => samePlaces(places, b.glows.get(sprite))) &&
      this.rulesIn(a).every(
        ({ rule, places }, at) =>
          rule === others[at].rule && samePlaces(places, others[at].places) && (keepsModels || !readsSprites(rule)),
      )
    );
  }

  /** The custom names by 'x,y,z', if a rule asks for them. `known` itself if they are the same. */
  namesOf(blockEntities: ReadonlyMap<string, { readonly data?: Json }>, known: LayeredMap<string>): LayeredMap<string> {
    const changes = new Map<string, string | undefined>(Array.from(known.keys(), (key) => [key, undefined]));
    for (const [key, entity] of this.#asksNames ? blockEntities : []) {
      if (!customNames.has(entity)) customNames.set(entity, customNameIn(entity.data, this.#resourceFormat));
      if (customNames.get(entity)) changes.set(key, customNames.get(entity));
    }
    return known.with(changes);
  }

  /** For meshing some neighbourhoods, whose own blocks have `extras`. */
  outlookOf(
    extras: readonly Extras[],
    looks: { readonly assets: { readonly atlas: Atlas }; readonly foreign?: ForeignLooks },
    around: readonly { readonly states: Uint16Array }[],
    world: { biomes: readonly { readonly name: Id }[]; names: LayeredMap<string>; bakedOf(state: StateId): BakedState },
  ): Outlook {
    const edition = editions.get(looks) ?? ++lastNumber;
    editions.set(looks, edition);
    const placing = this.#placingIn(looks.assets.atlas);
    if (placing.unwritten.length > 0) placing.book = withRules(placing.book, placing.unwritten.splice(0));
    const isAsked = (asks: (rule: Rule) => unknown): boolean =>
      extras.some((each) => this.rulesIn(each).some(({ rule }) => asks(rule)));
    const sprites = new Map<StateId, readonly Id[]>();
    for (const state of isAsked(readsSprites) ? statesIn(around) : []) {
      const baked = world.bakedOf(state);
      const faces = faceSprites.get(baked) ?? DIRECTIONS.map((face) => spriteOnFace(baked, face));
      faceSprites.set(baked, faces);
      sprites.set(state, faces);
    }
    const names = new Map(this.#asksNames && isAsked(({ name }) => name) ? world.names : []);
    const mods = new Map<StateId, ModState>();
    for (const state of looks.foreign?.size ? statesIn(around) : []) {
      const mod = modStateOf(looks.foreign?.get(state));
      if (mod) mods.set(state, mod);
    }
    return { edition, rules: placing.book, sprites, mods, names, biomes: world.biomes.map(({ name }) => name) };
  }

  /** With those that match the tiles of others among them. */
  #rulesOf(state: StateId, sprites: ReadonlySet<Id>, mod?: ModState): Rule[] {
    const ofBlock = this.#rules.filter(({ matchBlocks }) => !matchBlocks || passesBlock(matchBlocks, state, mod));
    const reached = new Set(sprites);
    const found = new Set<Rule>();
    for (let count = -1; count < found.size; ) {
      count = found.size;
      for (const rule of ofBlock) {
        if (found.has(rule) || (rule.matchTiles && ![...rule.matchTiles].some((id) => reached.has(id)))) continue;
        found.add(rule);
        for (const tile of rule.overlay ? [] : rule.tiles) reached.add(tile);
      }
    }
    return ofBlock.filter((rule) => found.has(rule));
  }

  #placingIn(atlas: Atlas): Placing {
    const placing = this.#placed.get(atlas) ?? { rules: new Map(), book: new Blob([]), unwritten: [] };
    this.#placed.set(atlas, placing);
    return placing;
  }

  #place(rule: Rule, atlas: Atlas): PlacedRule {
    const { rules, unwritten } = this.#placingIn(atlas);
    const known = rules.get(rule);
    if (known) return known;
    const tint = rule.overlay?.tint && tintOf(rule.overlay.tint.state, rule.overlay.tint.index);
    const placed = {
      number: ++lastNumber,
      rule,
      present: Uint8Array.from(rule.tiles, (tile) => Number(atlas.sprites.has(tile))),
      places: this.#placesOf(rule.tiles, atlas),
      tint: tint?.source === 'fixed' ? tint.color : tint?.source,
    };
    rules.set(rule, placed);
    unwritten.push(placed);
    return placed;
  }

  #placesOf(sprites: readonly Id[], atlas: Atlas): Float32Array {
    const places = new Float32Array(2 * sprites.length * PLACE_SIZE).fill(-1);
    for (const [at, id] of sprites.flatMap((each) => [each, this.#emissives?.spriteOver(atlas, each)]).entries()) {
      const sprite = id && atlas.sprites.get(id);
      if (!sprite) continue;
      const { page, u, v, width, height } = spriteRect(atlas.layout, id);
      places.set([page, u, v, width, height, sprite.shape.alpha], at * PLACE_SIZE);
    }
    return places;
  }
}
