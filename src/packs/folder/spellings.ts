/** The paths of a folder's files and directories, to be found whatever their letter case. */
export class Spellings {
  /** By the path in lower case. More than one only on a disk that tells cases apart. */
  readonly #known = new Map<string, string[]>();

  /** Notes the directories above it too. */
  add(path: string): void {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const step = path.slice(0, end);
      const folded = step.toLowerCase();
      const spellings = this.#known.get(folded);
      if (spellings?.includes(step)) return;
      this.#known.set(folded, [...(spellings ?? []), step]);
    }
  }

  has(path: string): boolean {
    return this.#known.get(path.toLowerCase())?.includes(path) ?? false;
  }

  /** Whether the path, or a directory above it, is known only in another case. */
  respells(path: string): boolean {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const step = path.slice(0, end);
      const spellings = this.#known.get(step.toLowerCase());
      if (spellings) return !spellings.includes(step);
    }
    return false;
  }
}
