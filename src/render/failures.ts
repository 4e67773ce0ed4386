import { messageOf } from '../core/problem.ts';

/** What layers throw. An error that comes back in every frame is told once. */
export class Failures {
  readonly #onNew: (error: unknown) => void;
  #earlier = new Set<string>();
  #current = new Set<string>();

  constructor(onNew: (error: unknown) => void) {
    this.#onNew = onNew;
  }

  readonly note = (error: unknown): void => {
    const message = messageOf(error);
    if (!this.#earlier.has(message) && !this.#current.has(message)) this.#onNew(error);
    this.#current.add(message);
  };

  endFrame(): void {
    [this.#earlier, this.#current] = [this.#current, new Set()];
  }
}
