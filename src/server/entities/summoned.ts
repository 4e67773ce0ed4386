import type { SlotName } from '../../commands/items.ts';
import { OVERWORLD } from '../../core/environment.ts';
import { type Id, pathOf } from '../../core/identifier.ts';
import { isTextComponent, type TextComponent } from '../../core/text/component.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { textOfJson } from '../../formats/nbt/item-tag.ts';
import { isCompound, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { type EntityState, EQUIPMENT_SLOTS, type Equipment, type Slot } from '../../protocol/play-state.ts';
import type { Dimension } from '../../world/dimensions.ts';
import type { Pose } from '../../world/pose.ts';
import { type Entity, plain } from '../entity.ts';
import { plainFields, plainJson } from '../nbt/for-client.ts';
import { itemAt, stackIn, stackTag, withItemAt } from '../nbt/stacks.ts';
import { EMPTY, withField } from '../nbt/tags.ts';
import type { Row } from '../saves/records.ts';
import type { Table } from '../saves/table.ts';
import { defaultsOf } from './fields.ts';
import { seatHeight } from './heights.ts';

/** The types that hold one item, and the field that it is in. */
const CONTENTS: ReadonlyMap<string, string> = new Map([
  ['item_display', 'item'],
  ['ominous_item_spawner', 'item'],
  ['item', 'Item'],
  ['item_frame', 'Item'],
  ['glow_item_frame', 'Item'],
]);
const CHEST_SLOTS = 27;
const HOPPER_SLOTS = 5;

const equipments = new WeakMap<NbtCompound, Equipment>();

/** One row of the entities' table. Once the row is gone, it keeps what it saw last and changes nothing. */
export class Summoned implements Entity {
  readonly id: string;
  readonly holder: string;
  /** `Entities` keeps these two up to date. */
  row: Row<'entities'>;
  isAlive = true;
  readonly #rules: () => VersionRules;
  readonly #table: Table<Row<'entities'>>;

  constructor(table: Table<Row<'entities'>>, id: string, row: Row<'entities'>, rules: () => VersionRules) {
    this.#rules = rules;
    this.#table = table;
    this.id = id;
    this.holder = id;
    this.row = row;
  }

  get type(): Id {
    return this.row.type;
  }

  get customName(): TextComponent | undefined {
    const tag = this.row.nbt.get('CustomName');
    if (typeof tag === 'string' && !this.#rules().nbtText) return textOfJson(tag) ?? tag;
    const name: unknown = tag === undefined ? undefined : plainJson(tag);
    return isTextComponent(name) ? name : undefined;
  }

  get name(): string {
    const { customName } = this;
    if (customName !== undefined) return plain(customName);
    return pathOf(this.type)
      .replace(/(?:^|_)(.)/g, (_, letter: string) => ` ${letter.toUpperCase()}`)
      .trim();
  }

  get pose(): Pose {
    return this.row.pose;
  }

  get dimension(): Dimension {
    return this.row.dimension ?? OVERWORLD;
  }

  get #worn(): NbtCompound {
    const worn = this.row.nbt.get('equipment');
    return isCompound(worn) ? worn : EMPTY;
  }

  /** The same object while it stays. */
  get equipment(): Equipment {
    const worn = this.#worn;
    const known = equipments.get(worn);
    if (known) return known;
    const equipment: Equipment = Object.fromEntries(
      EQUIPMENT_SLOTS.filter((slot) => worn.has(slot)).map((slot) => [slot, stackIn(worn.get(slot))]),
    );
    equipments.set(worn, equipment);
    return equipment;
  }

  get state(): EntityState {
    const { type, pose, nbt, interpolation } = this.row;
    const state = { id: this.id, type, pose, equipment: this.equipment, data: plainFields(nbt, 'equipment') };
    if (!interpolation) return state;
    const data = { ...state.data, start_interpolation: interpolation.delay };
    return { ...state, data, interpolationTick: interpolation.setAt };
  }

  fields(): Map<string, Nbt> {
    const fields = new Map(defaultsOf(this.type));
    for (const [key, value] of this.row.nbt) fields.set(key, value);
    return fields;
  }

  get seatHeight(): number {
    return seatHeight(this.row);
  }

  get tags(): readonly string[] {
    return this.row.tags;
  }

  set tags(tags: readonly string[]) {
    this.change({ tags });
  }

  teleport(pose: Pose, dimension = this.row.dimension): void {
    this.change({ pose, dimension });
  }

  slot(name: SlotName): Slot | undefined {
    if (typeof name !== 'number') return this.equipment[name] ?? null;
    const path = pathOf(this.type);
    const field = CONTENTS.get(path);
    if (field) return name === 0 ? (stackIn(this.row.nbt.get(field)) ?? null) : undefined;
    const slots = path.includes('chest_') ? CHEST_SLOTS : path === 'hopper_minecart' ? HOPPER_SLOTS : 0;
    return name < slots ? itemAt(this.row.nbt, name) : undefined;
  }

  setSlot(name: SlotName, stack: Slot): void {
    const { nbt } = this.row;
    const field = CONTENTS.get(pathOf(this.type));
    if (typeof name !== 'number') {
      const worn = withField(this.#worn, name, stack ? stackTag(stack, this.#worn.get(name)) : undefined);
      this.setField('equipment', worn.size > 0 ? worn : undefined);
    } else if (field) this.setField(field, stack ? stackTag(stack, nbt.get(field)) : undefined);
    else this.change({ nbt: withItemAt(nbt, name, stack) });
  }

  setField(key: string, value: Nbt | undefined): void {
    this.change({ nbt: withField(this.row.nbt, key, value) });
  }

  change(changes: Partial<Row<'entities'>>): void {
    if (this.isAlive) this.#table.set(this.id, { ...this.row, ...changes });
  }
}
