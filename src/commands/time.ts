import { boolean, duration } from './arguments.ts';
import { argument, type Branch, end, word } from './tree.ts';

export interface ChangeTime {
  readonly kind: 'change_time';
  /** `next` moves forward to the next time that the day is this old. */
  readonly how: 'set' | 'add' | 'next';
  readonly ticks: number;
}

export interface QueryTime {
  readonly kind: 'query_time';
  /** `day` is the time of day, and `time` counts the days before it too. */
  readonly what: 'time' | 'day' | 'gametime';
}

/** Every game rule, as a new world has it. Time stands still, so that packs are compared in the same light. */
export const DEFAULT_RULES = { advance_time: false };
export type Rules = typeof DEFAULT_RULES;

export interface GameRule {
  readonly kind: 'gamerule';
  readonly rule: keyof Rules;
  /** Left out to ask for it. */
  readonly value?: boolean;
}

type TimeCommand = ChangeTime | QueryTime | GameRule;

const MARKERS = { day: 1000, noon: 6000, night: 13_000, midnight: 18_000 };

const change = (how: ChangeTime['how'], ticks: number): Branch<TimeCommand>[] => [
  end({ kind: 'change_time', how, ticks }),
];
const query = (what: QueryTime['what']): Branch<TimeCommand> => word(what, () => [end({ kind: 'query_time', what })]);
const advance = (value: boolean): Branch<TimeCommand>[] => [end({ kind: 'gamerule', rule: 'advance_time', value })];

export const time = (): Branch<TimeCommand>[] => [
  word('set', () => [
    ...Object.entries(MARKERS).map(([marker, ticks]) => word(marker, () => change('next', ticks))),
    argument('time', duration, (ticks) => change('set', ticks)),
  ]),
  word('add', () => [argument('time', duration, (ticks) => change('add', ticks))]),
  word('query', () => [query('time'), query('day'), query('gametime')]),
  word('pause', () => advance(false)),
  word('resume', () => advance(true)),
];

export const gamerule = (): Branch<GameRule>[] =>
  (Object.keys(DEFAULT_RULES) as (keyof Rules)[]).flatMap((rule) =>
    [rule, `minecraft:${rule}`].map((name) =>
      word(name, () => [
        end<GameRule>({ kind: 'gamerule', rule }),
        argument('value', boolean, (value) => [end<GameRule>({ kind: 'gamerule', rule, value })]),
      ]),
    ),
  );
