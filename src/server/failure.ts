/** A command that parses but cannot be carried out. No `Error`: packs fail thousands a tick, and a stack trace is slow. */
export class CommandFailure {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

export function fail(message: string): never {
  throw new CommandFailure(message);
}
