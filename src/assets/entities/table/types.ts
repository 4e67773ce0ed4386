import type { Point } from '../piece.ts';

export type Choice = string | number | boolean;
/** By option. */
export type Choices = Readonly<Record<string, Choice>>;
/** Every option must have the value, or one of the list. */
export type Condition = Readonly<Record<string, Choice | readonly Choice[]>>;

/** Resource formats. `since` is inclusive. */
export interface Versioned {
  readonly since?: number;
  readonly before?: number;
}

/** One way in which a kind varies. With none of `field`, `index` and `rule`, the game does not save it. */
export interface Option {
  /** The dyes, unless given. */
  readonly values?: readonly Choice[];
  /** The first value, unless given. */
  readonly default?: Choice;
  /** What stands for each value in a texture's name, if not the value itself. */
  readonly text?: readonly string[];
  readonly registry?: string;
  /** The NBT path that holds the value. */
  readonly field?: string;
  /** The NBT field that counts into the values, with its byte at `shift`. */
  readonly index?: string;
  readonly shift?: number;
  /** One of `OPTION_RULES`. */
  readonly rule?: string;
}

export interface PartFilter {
  /** Left out, with their children. */
  readonly hide?: readonly string[];
  /** Only these parts' own boxes are drawn. */
  readonly only?: readonly string[];
}

/** A model in a texture or in equipment; or else a block, an item or a square that faces the camera. */
export interface KindLayer extends Versioned, PartFilter {
  readonly when?: Condition;
  readonly model?: string;
  /** Today's name under `textures/entity`, where `{option}` stands for that option's text. */
  readonly texture?: string;
  /** A layer type of the equipment asset of what is worn in `slot`. */
  readonly equipment?: string;
  readonly slot?: 'head' | 'chest' | 'legs' | 'feet' | 'body' | 'saddle';
  /** Replaces the kind's. */
  readonly scale?: number;
  readonly blend?: 'translucent' | 'eyes' | 'swirl';
  readonly cull?: boolean;
  readonly scroll?: readonly [u: number, v: number];
  readonly alpha?: number;
  /** 'dye:<option>' or 'wool:<option>'. */
  readonly tint?: string;
  /** A block state, which is centred, scaled by `size`, turned by `rot` and put at `centre`. It moves with `part`. */
  readonly block?: string;
  readonly size?: number;
  readonly rot?: Point;
  readonly centre?: Point;
  readonly part?: string;
  readonly item?: string;
  readonly sprite?: readonly [side: number, bottom: number];
}

/** A type of entity or of block entity. */
export interface Kind extends Versioned {
  readonly layers: readonly KindLayer[];
  /** The name of further layers, for the armour and wings that many share. */
  readonly outfit?: string;
  readonly options?: Readonly<Record<string, Option>>;
  /** By part: when it is drawn. */
  readonly show?: Readonly<Record<string, Condition>>;
  /** Of an adult's hitbox, in blocks. */
  readonly height?: number;
  readonly scale?: number;
  readonly motion?: string;
  readonly glows?: boolean;
  readonly holds?: boolean | Condition;
  readonly turn?: 'none' | 'projectile';
}
