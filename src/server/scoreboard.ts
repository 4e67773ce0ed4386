import type { Row } from './saves/records.ts';
import type { Tables } from './saves/world-save.ts';

/** An objective's name has no space. */
const keyOf = (holder: string, objective: string): string => `${objective} ${holder}`;

export interface Score {
  readonly holder: string;
  readonly objective: string;
  readonly value: number;
}

export class Scoreboard {
  readonly objectives: Tables['objectives'];
  readonly #scores: Tables['scores'];
  readonly #tables: Tables;

  constructor(tables: Tables) {
    this.objectives = tables.objectives;
    this.#scores = tables.scores;
    this.#tables = tables;
  }

  get(holder: string, objective: string): number | undefined {
    return this.#scores.get(keyOf(holder, objective));
  }

  /** Wraps at 32 bits. Undefined unsets it. */
  set(holder: string, objective: string, value: number | undefined): void {
    this.#scores.set(keyOf(holder, objective), value === undefined ? undefined : value | 0);
    if (value === undefined) this.#tables.scoreLooks.set(keyOf(holder, objective), undefined);
  }

  lookOf(holder: string, objective: string): Row<'scoreLooks'> | undefined {
    return this.#tables.scoreLooks.get(keyOf(holder, objective));
  }

  /** A holder without a score gets 0. */
  restyle(holder: string, objective: string, look: Row<'scoreLooks'>): void {
    this.set(holder, objective, this.get(holder, objective) ?? 0);
    this.#tables.scoreLooks.set(keyOf(holder, objective), { ...this.lookOf(holder, objective), ...look });
  }

  all(): Score[] {
    return [...this.#scores.rows].map(([key, value]) => {
      const space = key.indexOf(' ');
      return { objective: key.slice(0, space), holder: key.slice(space + 1), value };
    });
  }

  holders(): string[] {
    return [...new Set(this.all().map(({ holder }) => holder))];
  }

  forget(holder: string): void {
    for (const objective of this.objectives.rows.keys()) this.set(holder, objective, undefined);
  }

  removeObjective(name: string): void {
    for (const { holder, objective } of this.all()) if (objective === name) this.set(holder, name, undefined);
    const { objectiveLooks, displays } = this.#tables;
    for (const [slot, shown] of displays.rows) if (shown === name) displays.set(slot, undefined);
    objectiveLooks.set(name, undefined);
    this.objectives.set(name, undefined);
  }
}
