export type Hand = 'break' | 'use';

const REPEAT_MS = 250;

/** A button acts as it is pressed, and again and again while it is held. */
export class HeldButtons {
  /** For each that is held: when it acts again, which the first frame after it acted decides. */
  readonly #repeats = new Map<Hand, number | undefined>();
  readonly #act: (hand: Hand) => void;

  constructor(act: (hand: Hand) => void) {
    this.#act = act;
  }

  has(hand: Hand): boolean {
    return this.#repeats.has(hand);
  }

  set(hand: Hand, held: boolean): void {
    if (!held) this.#repeats.delete(hand);
    else if (!this.has(hand)) this.#fire(hand);
  }

  advance(nowMs: number): void {
    for (const [hand, dueMs] of this.#repeats) {
      if (dueMs === undefined) this.#repeats.set(hand, nowMs + REPEAT_MS);
      else if (nowMs >= dueMs) this.#fire(hand);
    }
  }

  #fire(hand: Hand): void {
    this.#repeats.set(hand, undefined);
    this.#act(hand);
  }
}
