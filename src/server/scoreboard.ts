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

  constructor({ objectives, scores }: Tables) {
    this.objectives = objectives;
    this.#scores = scores;
  }

  get(holder: string, objective: string): number | undefined {
    return this.#scores.get(keyOf(holder, objective));
  }

  /** Wraps at 32 bits. Undefined unsets it. */
  set(holder: string, objective: string, value: number | undefined): void {
    this.#scores.set(keyOf(holder, objective), value === undefined ? undefined : value | 0);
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
    this.objectives.set(name, undefined);
  }
}
