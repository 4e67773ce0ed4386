/** What one action did to the saved state. */
export interface Attempt {
  /** Why it was taken back, if it was. One that changed nothing never is. */
  undone?: string;
}

/** How to take back the actions that are not saved yet. Changes made outside `record` are not noted. */
export class UndoLog {
  /** Oldest first. */
  readonly #steps: { readonly attempt: Attempt; readonly undo: () => void }[] = [];
  #recording: Attempt | undefined;

  get length(): number {
    return this.#steps.length;
  }

  /** What `work` changes before it returns counts as part of `attempt`. */
  record<Result>(attempt: Attempt, work: () => Result): Result {
    this.#recording = attempt;
    try {
      return work();
    } finally {
      this.#recording = undefined;
    }
  }

  note(undo: () => void): void {
    if (this.#recording) this.#steps.push({ attempt: this.#recording, undo });
  }

  /** The oldest `count` steps are saved. */
  keep(count: number): void {
    this.#steps.splice(0, count);
  }

  undoAll(cause: string): void {
    for (const { attempt, undo } of this.#steps.splice(0).reverse()) {
      undo();
      attempt.undone = cause;
    }
  }
}

/** What an object holds now in the fields that `changes` has. */
export function fieldsOf<Whole extends object>(whole: Whole, changes: Partial<Whole>): Partial<Whole> {
  return Object.fromEntries(Object.keys(changes).map((key) => [key, whole[key as keyof Whole]])) as Partial<Whole>;
}
