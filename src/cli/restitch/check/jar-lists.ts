/** Names by folder, under the resource formats of the listed jars that have them: '34 46'. */
export type JarTable = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** What the jars of some releases hold. A release between two of them is taken to agree where they do. */
export class JarLists {
  /** The format of the nearest listed jar that is no newer, if there is one. */
  readonly below: number | undefined;
  readonly #above: number | undefined;
  readonly #holders = new Map<string, readonly number[]>();

  constructor(table: JarTable, resourceFormat: number) {
    for (const [key, folders] of Object.entries(table)) {
      const formats = key.split(' ').map(Number);
      for (const [folder, names] of Object.entries(folders)) {
        for (const name of names.split(' ')) this.#holders.set(folder + name, formats);
      }
    }
    const listed = [...new Set([...new Set(this.#holders.values())].flat())].sort((a, b) => a - b);
    this.below = listed.findLast((format) => format <= resourceFormat);
    this.#above = listed.find((format) => format >= resourceFormat);
  }

  /** Undefined where the jars on either side differ, or only one side has a jar and that holds the name. */
  has(name: string): boolean | undefined {
    const holders = this.#holders.get(name) ?? [];
    const [before, after] = [this.below, this.#above].map((format) => holders.some((each) => each === format));
    return before === after ? before : undefined;
  }

  /** Whether any of the jars has it. */
  knows(name: string): boolean {
    return this.#holders.has(name);
  }
}
