import type { SlotName } from '../commands/items.ts';
import { type Id, parseId, pathOf } from '../core/identifier.ts';
import { type ItemStack, type Json, stackOf } from '../core/item-stack.ts';
import { isJsonObject } from '../core/json.ts';
import { isTextComponent, type TextComponent } from '../core/text/component.ts';
import { plainText } from '../core/text/runs.ts';
import {
  type EntityState,
  EQUIPMENT_SLOTS,
  type Equipment,
  type JsonObject,
  type Slot,
} from '../protocol/play-state.ts';
import { normalView, type Pose } from '../world/pose.ts';
import type { Row } from './saves/records.ts';
import type { Table } from './saves/table.ts';

/** What a selector finds: a player, or something summoned. */
export interface Entity {
  readonly id: string;
  readonly type: Id;
  readonly name: string;
  /** Its name on the scoreboard. */
  readonly holder: string;
  readonly pose: Pose;
  readonly equipment: Equipment;
  /** As clients see it. */
  readonly state: EntityState;
  tags: readonly string[];
  teleport(pose: Pose): void;
  /** Undefined if it has no such slot. */
  slot(name: SlotName): Slot | undefined;
  setSlot(name: SlotName, stack: Slot): void;
}

export function plain(text: TextComponent): string {
  return plainText(text, () => undefined);
}

function uuidOf(words: readonly number[]): string {
  const digits = words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export function newUuid(): string {
  return uuidOf([...crypto.getRandomValues(new Uint32Array(4))]);
}

const isNumbers = (value: unknown, length: number): value is number[] =>
  Array.isArray(value) && value.length === length && value.every(Number.isFinite);

/** An item as NBT has it: `{id, count, components}`. */
export function stackFromData(data: unknown): ItemStack | undefined {
  if (!isJsonObject(data) || typeof data.id !== 'string') return undefined;
  const id = parseId(data.id);
  const written = Object.entries(isJsonObject(data.components) ? data.components : {});
  const components = written.flatMap(([name, value]) => (parseId(name) ? [[parseId(name), value as Json]] : []));
  const count = typeof data.count === 'number' ? Math.max(1, Math.min(99, Math.floor(data.count))) : 1;
  return id === undefined ? undefined : stackOf(id, count, Object.fromEntries(components));
}

/** An entity and its UUID, from the NBT of `/summon`. */
export function entityFromData(type: Id, at: Pose, nbt: JsonObject): [id: string, row: Row<'entities'>] {
  const { equipment, Tags: tags, Rotation: rotation, UUID: uuid, ...data } = nbt;
  const worn = EQUIPMENT_SLOTS.flatMap((slot) => {
    const stack = isJsonObject(equipment) ? stackFromData(equipment[slot]) : undefined;
    return stack ? [[slot, stack]] : [];
  });
  const row = {
    type,
    pose: { ...at, ...(isNumbers(rotation, 2) ? normalView(rotation[0], rotation[1]) : { yaw: 0, pitch: 0 }) },
    equipment: Object.fromEntries(worn),
    data,
    tags: Array.isArray(tags) ? tags.filter((tag) => typeof tag === 'string') : [],
  };
  return [isNumbers(uuid, 4) ? uuidOf(uuid) : newUuid(), row];
}

/** A view of one row of the entities' table. Once the row is gone, it keeps what it saw last and changes nothing. */
export class Summoned implements Entity {
  readonly id: string;
  readonly holder: string;
  readonly #table: Table<Row<'entities'>>;
  #last: Row<'entities'>;

  constructor(table: Table<Row<'entities'>>, id: string, row: Row<'entities'>) {
    this.#table = table;
    this.id = id;
    this.holder = id;
    this.#last = row;
  }

  get #row(): Row<'entities'> {
    this.#last = this.#table.get(this.id) ?? this.#last;
    return this.#last;
  }

  get type(): Id {
    return this.#last.type;
  }

  get name(): string {
    const { CustomName: name } = this.#row.data;
    if (isTextComponent(name)) return plain(name);
    return pathOf(this.type)
      .replace(/(?:^|_)(.)/g, (_, letter: string) => ` ${letter.toUpperCase()}`)
      .trim();
  }

  get pose(): Pose {
    return this.#row.pose;
  }

  get equipment(): Equipment {
    return this.#row.equipment;
  }

  get state(): EntityState {
    const { type, pose, equipment, data } = this.#row;
    return { id: this.id, type, pose, equipment, data };
  }

  get tags(): readonly string[] {
    return this.#row.tags;
  }

  set tags(tags: readonly string[]) {
    this.#change({ tags });
  }

  teleport(pose: Pose): void {
    this.#change({ pose });
  }

  slot(name: SlotName): Slot | undefined {
    return typeof name === 'number' ? undefined : (this.equipment[name] ?? null);
  }

  setSlot(name: SlotName, stack: Slot): void {
    const worn = Object.entries({ ...this.equipment, [name]: stack }).filter(([, item]) => item);
    this.#change({ equipment: Object.fromEntries(worn) });
  }

  #change(changes: Partial<Row<'entities'>>): void {
    if (this.#table.get(this.id)) this.#table.set(this.id, { ...this.#row, ...changes });
  }
}
