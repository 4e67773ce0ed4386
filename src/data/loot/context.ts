import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { TextComponent } from '../../core/text/component.ts';
import type { WeatherKind } from '../../core/weather.ts';
import type { GameData } from '../game-data.ts';
import type { Registry } from '../registry.ts';

export type Position = Readonly<Record<'x' | 'y' | 'z', number>>;

export interface LootWorld {
  readonly dimension: Id;
  readonly weather: WeatherKind;
  blockAt(x: number, y: number, z: number): StateId;
  biomeAt(x: number, y: number, z: number): Id;
  /** Undefined while it is not set. */
  score(holder: string, objective: string): number | undefined;
}

export interface LootEntity {
  readonly type: Id;
  /** Its name on the scoreboard. */
  readonly holder: string;
  readonly position: Position;
  /** Set if it is in another dimension than the context's. */
  readonly world?: LootWorld;
  /** 'is_sneaking' and the like. One that is not listed is false. */
  readonly flags?: Readonly<Record<string, boolean>>;
  /** By slot: 'mainhand'. */
  readonly equipment?: Readonly<Record<string, ItemStack | undefined>>;
  /** Players have one. */
  readonly gameMode?: string;
}

export interface LootContext {
  readonly data: Pick<
    GameData,
    'grammar' | 'tags' | 'lootTables' | 'predicates' | 'itemModifiers' | 'numberProviders' | 'advancements'
  >;
  readonly world: LootWorld;
  /** From 0 up to 1. */
  random(): number;
  readonly position: Position;
  /** The one that was broken or placed. */
  readonly block?: StateId;
  readonly tool?: ItemStack;
  /** The one that packs call `this`. */
  readonly entity?: LootEntity;
  /** Fills in a text's scores and selectors, with `entity` as `@s`. */
  resolveText?(text: TextComponent): TextComponent;
}

/** A pack may ask for a billion rolls, or for references that double at each step. The server has to tick on. */
const MOST_STEPS = 65_536;
const MOST_DEPTH = 64;

/** One test or roll, from start to end. */
export class Evaluation {
  readonly context: LootContext;
  readonly #following: unknown[] = [];
  #steps = MOST_STEPS;

  constructor(context: LootContext) {
    this.context = context;
  }

  /** False once the evaluation has had its share of work. */
  step(): boolean {
    return this.#steps-- > 0;
  }

  /** Evaluates what an id stands for. Gives `broken` if that is missing, or is being evaluated already. */
  follow<Value, Result>(registry: Registry<Value>, id: Id, broken: Result, run: (value: Value) => Result): Result {
    const value = registry.get(id);
    const following = this.#following;
    if (value === undefined || following.includes(value) || following.length >= MOST_DEPTH || !this.step())
      return broken;
    following.push(value);
    const result = run(value);
    following.pop();
    return result;
  }
}
