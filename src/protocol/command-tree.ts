/** One word or argument of a command. Nodes name each other by their places in the tree's list; the root is first. */
export interface CommandNode {
  readonly literal?: string;
  /** An argument's type, which says how to read it and what to suggest. */
  readonly type?: string;
  readonly name?: string;
  readonly next: readonly number[];
  /** The command may end here. */
  readonly ends: boolean;
}

/** The commands that a player may type, and the ids that the data offers for their arguments. */
export interface CommandTree {
  readonly nodes: readonly CommandNode[];
  readonly ids: Readonly<Record<string, readonly string[]>>;
}

export interface Completion {
  /** Each suggestion replaces the text from here on. */
  readonly start: number;
  readonly suggestions: readonly string[];
  /** What may come here, such as `<targets>`. */
  readonly hint?: string;
}
