import { pathOf } from '../../../core/identifier.ts';
import { type Json, stackOf } from '../../../core/item-stack.ts';
import { fieldOf, idIn, listOf, numberIn } from '../data-fields.ts';
import type { EntityLook } from '../entities.ts';
import type { Choice } from '../table/types.ts';

/** What a mob's options are read from. */
export interface Subject extends Omit<EntityLook, 'yaw' | 'pitch'> {
  readonly isRidden?: boolean;
}

/** The NBT and the equipment that give an option one of its values. */
export interface Setting {
  readonly data?: Readonly<Record<string, Json>>;
  readonly equipment?: EntityLook['equipment'];
}

export interface OptionRule {
  /** Undefined for the default. */
  read(subject: Subject, values: readonly Choice[]): Choice | undefined;
  /** For a value that is not the default. Without it, only `preview` gives the value. */
  write?(value: Choice, index: number): Setting;
}

const OWNER = { Owner: [1, 1, 1, 1] };
const ANGER = { anger_end_time: 2 ** 40 };
const GOLEM_HEALTH = 100;
const WITHER_HEALTH = 300;
const WOLF_ARMOUR_DURABILITY = 64;
const KILLER_RABBIT = 99;
const RECESSIVE_GENES: readonly unknown[] = ['brown', 'weak'];

export function numberAt(data: Json | undefined, field: string, otherwise = 0): number {
  return numberIn(fieldOf(data, field)) ?? otherwise;
}

/** The base value of an attribute, by today's name or by the one from before 1.21.2. */
export function attributeOf(data: Json | undefined, name: string, otherwise: number): number {
  const ids = [`minecraft:${name}`, `minecraft:generic.${name}`];
  const attribute = listOf(fieldOf(data, 'attributes')).find((each) => ids.includes(idIn(each) ?? ''));
  return numberAt(attribute, 'base', otherwise);
}

const isYoung = ({ data }: Subject): boolean => numberAt(data, 'Age') < 0;
const isOwned = ({ data }: Subject): boolean => fieldOf(data, 'Owner') !== undefined;
const isAngry = ({ data }: Subject): boolean => numberAt(data, 'anger_end_time', numberAt(data, 'AngerTime')) > 0;
const stepsUnder = (share: number, limits: readonly number[]): number => limits.filter((limit) => share < limit).length;

function healthOf({ data }: Subject, usual: number): number {
  const most = attributeOf(data, 'max_health', usual);
  return numberAt(data, 'Health', most) / most;
}

function flag(read: (subject: Subject) => boolean, data: Setting['data']): OptionRule {
  return { read, write: () => ({ data }) };
}

/** The options that no single field holds, by the names that the table gives them. */
export const OPTION_RULES: Readonly<Record<string, OptionRule>> = {
  age: flag(isYoung, { Age: -24_000 }),
  anger: flag(isAngry, ANGER),
  owner: flag(isOwned, OWNER),
  scared: flag(({ data }) => fieldOf(data, 'state') === 'scared', { state: 'scared' }),
  spawning: flag(({ data }) => numberAt(data, 'Invul') > 0, { Invul: 200 }),
  egg: flag(({ data }) => Boolean(fieldOf(data, 'has_egg') ?? fieldOf(data, 'HasEgg')), { has_egg: true }),
  shielded: flag((subject) => healthOf(subject, WITHER_HEALTH) <= 0.5, { Health: 100 }),
  potion: flag(({ data }) => !!fieldOf(fieldOf(fieldOf(data, 'item'), 'components'), 'minecraft:potion_contents'), {
    item: { id: 'minecraft:tipped_arrow', components: { 'minecraft:potion_contents': { potion: 'minecraft:luck' } } },
  }),
  ridden: { read: ({ isRidden = false }) => isRidden },
  body: { read: (subject) => subject.equipment.body !== undefined && !isYoung(subject) },
  saddle: {
    read: ({ equipment }) => equipment.saddle !== undefined,
    write: () => ({ equipment: { saddle: stackOf('minecraft:saddle') } }),
  },
  mood: {
    read: (subject) => (isOwned(subject) ? 'tame' : isAngry(subject) ? 'angry' : 'wild'),
    write: (mood) => ({ data: mood === 'tame' ? OWNER : ANGER }),
  },
  golemCracks: {
    read: (subject, values) => values[stepsUnder(healthOf(subject, GOLEM_HEALTH), [0.75, 0.5, 0.25])],
    write: (_, index) => ({ data: { Health: 90 - 25 * index } }),
  },
  armourCracks: {
    read({ equipment: { body } }, values) {
      const most = numberAt(body?.components, 'minecraft:max_damage', WOLF_ARMOUR_DURABILITY);
      return values[stepsUnder(1 - numberAt(body?.components, 'minecraft:damage') / most, [0.95, 0.69, 0.32])];
    },
    write: (_, index) => ({
      equipment: { body: stackOf('minecraft:wolf_armor', 1, { 'minecraft:damage': 16 * index }) },
    }),
  },
  gene: {
    read({ data }, values) {
      const gene = values.find((value) => value === fieldOf(data, 'MainGene'));
      return RECESSIVE_GENES.includes(gene) && fieldOf(data, 'HiddenGene') !== gene ? undefined : gene;
    },
    write: (gene) => ({ data: { MainGene: gene, HiddenGene: gene } }),
  },
  rabbit: {
    read({ data }, values) {
      const [name, type] = [fieldOf(data, 'CustomName'), numberAt(data, 'RabbitType')];
      if ((fieldOf(name, 'text') ?? name) === 'Toast') return 'toast';
      return type === KILLER_RABBIT ? 'caerbannog' : values.slice(0, -2)[type];
    },
    write: (type, index): Setting => ({
      data: type === 'toast' ? { CustomName: 'Toast' } : { RabbitType: type === 'caerbannog' ? KILLER_RABBIT : index },
    }),
  },
  shell: {
    read: ({ data }, values) => values[numberAt(data, 'Color', 16) + 1],
    write: (_, index) => ({ data: { Color: index - 1 } }),
  },
  level: {
    read: ({ data }, values) => values[Math.min(numberAt(fieldOf(data, 'VillagerData'), 'level', 1), 5) - 1],
    write: (_, index) => ({ data: { VillagerData: { level: index + 1 } } }),
  },
  arms: {
    read: ({ data, player }, values) =>
      player?.model ?? values.find((value) => value === fieldOf(fieldOf(data, 'profile'), 'model')),
    write: (model) => ({ data: { profile: { model } } }),
  },
  skin: {
    read: (subject) => (OPTION_RULES.arms.read(subject, ['slim']) === 'slim' ? 'alex' : 'steve'),
  },
};

/** A name as NBT may give it: with or without the game's namespace. */
export function bareName(value: Json | undefined): string | undefined {
  const id = idIn(value);
  return id?.startsWith('minecraft:') ? pathOf(id) : id;
}
