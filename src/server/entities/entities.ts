import type { Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { numberIn, numberTag } from '../nbt/tags.ts';
import type { Row } from '../saves/records.ts';
import type { Table } from '../saves/table.ts';
import { countedDown } from '../vitals/body.ts';
import { effectsOfMob, setEffectsOfMob } from '../vitals/mobs.ts';
import { Groups } from './groups.ts';
import { Summoned } from './summoned.ts';

export const MOST_ENTITIES = 20_000;

/** Fields that count down to 0, a step each tick, unless they are at `FOR_EVER`. */
const COUNTDOWNS = ['HurtTime', 'PickupDelay'];
const FOR_EVER = 32_767;

function isRunning({ nbt }: Row<'entities'>, countdown: string): boolean {
  const left = numberIn(nbt.get(countdown)) ?? 0;
  return left > 0 && left < FOR_EVER;
}

/** All that was summoned, indexed so that no selector or tick has to look at the rest. */
export class Entities {
  readonly #rules: () => VersionRules;
  readonly #table: Table<Row<'entities'>>;
  readonly #byId = new Map<string, Summoned>();
  readonly #byType = new Groups<Summoned>();
  readonly #byTag = new Groups<Summoned>();
  readonly #counting = new Set<Summoned>();

  constructor(table: Table<Row<'entities'>>, rules: () => VersionRules) {
    this.#rules = rules;
    this.#table = table;
    table.follow((id, row) => this.#index(id, row));
  }

  get room(): number {
    return Math.max(0, MOST_ENTITIES - this.#byId.size);
  }

  get(id: string): Summoned | undefined {
    return this.#byId.get(id);
  }

  all(): Iterable<Summoned> {
    return this.#byId.values();
  }

  ofType(type: Id): ReadonlySet<Summoned> {
    return this.#byType.get(type);
  }

  tagged(tag: string): ReadonlySet<Summoned> {
    return this.#byTag.get(tag);
  }

  add(id: string, row: Row<'entities'>): Summoned {
    this.#table.set(id, row);
    return this.#byId.get(id) as Summoned;
  }

  countDown(): void {
    for (const entity of this.#counting) {
      for (const key of COUNTDOWNS.filter((countdown) => isRunning(entity.row, countdown))) {
        entity.setField(key, numberTag('short', (numberIn(entity.row.nbt.get(key)) as number) - 1));
      }
      const effects = effectsOfMob(entity);
      const left = countedDown(effects);
      if (left !== effects) setEffectsOfMob(entity, left);
    }
  }

  #index(id: string, row: Row<'entities'> | undefined): void {
    const known = this.#byId.get(id);
    const entity = known ?? (row && new Summoned(this.#table, id, row, this.#rules));
    if (!entity) return;
    const before = known?.row;
    if (before?.tags !== row?.tags) {
      for (const tag of before?.tags ?? []) if (!row?.tags.includes(tag)) this.#byTag.delete(tag, entity);
      for (const tag of row?.tags ?? []) this.#byTag.add(tag, entity);
    }
    if (row && (row.nbt.has('active_effects') || COUNTDOWNS.some((countdown) => isRunning(row, countdown))))
      this.#counting.add(entity);
    else this.#counting.delete(entity);
    if (!row) {
      entity.isAlive = false;
      this.#byId.delete(id);
      this.#byType.delete(entity.type, entity);
    } else if (known) entity.row = row;
    else {
      this.#byId.set(id, entity);
      this.#byType.add(row.type, entity);
    }
  }
}
