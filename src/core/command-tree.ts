/** One word or argument of a command. Nodes name each other by their places in the tree's list; the root is first. */
export interface CommandNode {
  readonly literal?: string;
  /** An argument's name, which says how to read it and what to suggest. */
  readonly argument?: string;
  readonly next: readonly number[];
  /** What the words up to here mean, if they are a whole command or a whole clause. */
  readonly form?: string;
  /** The text may end here. */
  readonly ends?: boolean;
  /** The text goes on with the children of this node, as after a clause of `execute`. */
  readonly redirect?: number;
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
