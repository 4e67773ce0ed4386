/** A command that does not parse. */
export class CommandSyntaxError extends Error {
  /** Where in the text the fault begins. */
  readonly cursor: number;

  constructor(message: string, cursor: number) {
    super(message);
    this.cursor = cursor;
  }
}

/** A place in a command's text. */
export class Reader {
  readonly text: string;
  #cursor: number;
  #tokenStart: number;

  constructor(text: string, cursor = 0) {
    this.text = text;
    this.#cursor = cursor;
    this.#tokenStart = cursor;
    this.#skipSpaces();
  }

  /** Where the next token begins. */
  get cursor(): number {
    return this.#cursor;
  }

  get atEnd(): boolean {
    return this.#cursor === this.text.length;
  }

  /** The text up to the next space that is outside square brackets; '' at the end. */
  token(): string {
    this.#tokenStart = this.#cursor;
    const token = /^(?:\[[^\]]*\]?|\S)*/.exec(this.text.slice(this.#cursor))?.[0] ?? '';
    this.#cursor += token.length;
    this.#skipSpaces();
    return token;
  }

  /** An error about the token that was read last, of which the first `understood` characters were good. */
  fault(message: string, understood = 0): CommandSyntaxError {
    return new CommandSyntaxError(message, this.#tokenStart + understood);
  }

  #skipSpaces(): void {
    while (/\s/.test(this.text.charAt(this.#cursor))) this.#cursor++;
  }
}
