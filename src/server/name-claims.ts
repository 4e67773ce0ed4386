import type { Outcome } from '../protocol/messages.ts';
import type { Tables } from './saves/world-save.ts';

/** Each name holds an inventory, so this bounds what one browser stores. */
export const MOST_NAMES = 16;

/** Which browser each name belongs to, in any letter case. An `owner` is the hash of a browser's secret. */
export class NameClaims {
  readonly #owners: Tables['owners'];
  readonly #players: Tables['players'];

  constructor({ owners, players }: Tables) {
    this.#owners = owners;
    this.#players = players;
  }

  ownerOf(name: string): string | undefined {
    return this.#owners.get(name.toLowerCase());
  }

  namesOf(owner: string): string[] {
    return [...this.#owners.rows].flatMap(([name, each]) => (each === owner ? name : []));
  }

  /** A name that was freed, or comes from a version 1 save, has a player and no owner. */
  hasPlayer(name: string): boolean {
    return this.#players.rows.has(this.spellingOf(name));
  }

  /** As its inventory and place are saved. A version 1 save may have several spellings, and keeps them apart. */
  spellingOf(name: string): string {
    if (this.#players.rows.has(name)) return name;
    return [...this.#players.rows.keys()].find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  }

  claim(name: string, owner: string): void {
    this.#owners.set(name.toLowerCase(), owner);
  }

  /** Its inventory and place stay, for the next browser that uses it. */
  free(name: string): Outcome {
    if (this.ownerOf(name) === undefined) return { ok: false, output: [`The name ${name} belongs to no browser`] };
    this.#owners.set(name.toLowerCase(), undefined);
    return { ok: true, output: [`Freed ${name}. The next browser that uses the name gets it, with its inventory`] };
  }
}
