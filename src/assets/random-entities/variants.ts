import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { fieldOf, listOf, numberIn } from '../entities/data-fields.ts';
import type { Piece } from '../entities/piece.ts';
import type { References } from '../listener.ts';
import type { RuleFile } from '../optifine/rule-use.ts';
import type { SceneSearch, Subject } from '../scene.ts';
import type { Facts } from './facts.ts';
import type { VariantRule } from './parse-rules.ts';

/** The variants of one texture. */
export interface VariantSet {
  /** By number, from 2. */
  readonly images: ReadonlyMap<number, Id>;
  /** Without a file, one rule holds all the variants up to the first gap. */
  readonly file: RuleFile | undefined;
  readonly rules: readonly VariantRule[];
}

/** A field of a scene's entity: the variant that it wears, whatever the rules say. */
const FORCED = 'restitch:variant';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Entity Texture Features' number for an entity: the XOR of its UUID's four ints, without its sign. */
function seedOf({ id, data }: Pick<Facts, 'id' | 'data'>): number {
  const given = listOf(fieldOf(data, 'UUID')).map(Number);
  const written = UUID.test(id)
    ? id
        .replaceAll('-', '')
        .match(/.{8}/g)
        ?.map((word) => Number.parseInt(word, 16))
    : undefined;
  const words = given.length === 4 ? given : written;
  if (words) return Math.abs(words.reduce((all, word) => all ^ word));
  return [...id].reduce((hash, letter) => Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x2c1b3c6d), 1) >>> 8;
}

function pick({ variants, weights }: VariantRule, seed: number): number {
  if (!weights) return variants[seed % variants.length];
  let rest = seed % weights.reduce((sum, weight) => sum + weight);
  let at = 0;
  for (; rest >= weights[at]; at++) rest -= weights[at];
  return variants[at];
}

function originalOf({ skin }: Piece): Id | undefined {
  if ('file' in skin) return skin.file;
  return 'atlas' in skin && skin.atlas === 'minecraft:paintings'
    ? fileIdOf(skin.sprite, 'textures/painting', '.png')
    : undefined;
}

/** The very same object for as long as no rule is saved, and no variant comes or goes. */
export class RandomEntities {
  /** By the original's file. */
  readonly #sets: ReadonlyMap<Id, VariantSet>;
  readonly #timed: ReadonlySet<Id>;

  /** `timed` has the rule files that ask about the time or the weather. */
  constructor(sets: ReadonlyMap<Id, VariantSet>, timed: ReadonlySet<Id>) {
    this.#sets = sets;
    this.#timed = timed;
  }

  /** Whether any of them has variants, and whether the choice may change as time passes. */
  varies(pieces: readonly Piece[]): 'never' | 'once' | 'in time' {
    const sets = pieces.flatMap((piece) => this.#sets.get(originalOf(piece) ?? '') ?? []);
    if (sets.length === 0) return 'never';
    return sets.some(({ file }) => file && this.#timed.has(file.id)) ? 'in time' : 'once';
  }

  /** Puts each piece in the entity's variant of its texture. */
  dresserOf(facts: Facts): (piece: Piece) => Piece {
    const changes = new Map<Id, Partial<Piece> | undefined>();
    return (piece) => {
      const original = originalOf(piece) ?? '';
      if (!changes.has(original)) changes.set(original, this.#changeOf(original, facts));
      const change = changes.get(original);
      return change ? { ...piece, ...change } : piece;
    };
  }

  references(): References {
    return [...this.#sets.values()].flatMap(({ file, images }) =>
      file ? [[file.id, [...images.values()]] as const] : [],
    );
  }

  /** The entity that wears a variant, or the first variant of a rule file. */
  async subjectOf(file: Id, search: SceneSearch): Promise<Subject | undefined> {
    for (const [original, set] of this.#sets) {
      const listed = set.file?.id === file ? set.rules.flatMap(({ variants }) => variants) : undefined;
      const number = listed
        ? (listed.find((each) => set.images.has(each)) ?? 1)
        : [...set.images].find(([, image]) => image === file)?.[0];
      const subject =
        number === undefined ? undefined : ((await search.look(original)) ?? (await search.worn(original)));
      if (subject?.kind !== 'entity') continue;
      const data = { ...(subject.data as object), [FORCED]: number } as Json;
      return { ...subject, name: `${subject.name}, random variant ${number}`, data };
    }
    return undefined;
  }

  #changeOf(original: Id, facts: Facts): Partial<Piece> | undefined {
    const set = this.#sets.get(original);
    if (!set) return undefined;
    const forced = numberIn(fieldOf(facts.data, FORCED));
    const rule = set.rules.find(({ conditions, variants }) =>
      forced === undefined ? conditions.every((holds) => holds(facts)) : variants.includes(forced),
    );
    const number = forced ?? (rule ? pick(rule, seedOf(facts)) : 1);
    const image = set.images.get(number);
    const use = set.file &&
      rule && { file: set.file, line: rule.line, rule: rule.key, number, image: image ?? original };
    return { ...(image && { skin: { file: image } }), chosenBy: use && { ...use, kind: 'variant' } };
  }
}
