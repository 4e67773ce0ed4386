import { randomInt } from 'node:crypto';
import type { Outcome } from '../../protocol/messages.ts';
import { LONGEST_NAME } from '../../protocol/wire.ts';
import type { ExtraCommand } from '../../server/game-server.ts';
import { MOST_NAMES, type NameClaims } from '../../server/name-claims.ts';

export interface Visitor {
  readonly name: string;
  readonly owner: string;
}

type Choice = { readonly name: string } | { readonly refusal: string };

/** The name under which a browser may join, given who is connected. It is claimed only on entering the world. */
export function chooseName(
  wanted: string | undefined,
  owner: string,
  claims: NameClaims,
  connected: readonly Visitor[],
): Choice {
  const inUse = new Map(connected.map((visitor) => [visitor.name.toLowerCase(), visitor.owner]));
  const ownerOf = (name: string): string | undefined => inUse.get(name.toLowerCase()) ?? claims.ownerOf(name);
  const isAnothers = (name: string): boolean => (ownerOf(name) ?? owner) !== owner;

  const first = wanted ?? madeUpName((name) => ownerOf(name) === undefined && !claims.hasPlayer(name));
  if (!/^\w+$/.test(first) || first.length > LONGEST_NAME) {
    return { refusal: `A name is 1 to ${LONGEST_NAME} letters a-z, digits or _.` };
  }
  if (isAnothers(first)) {
    const advice = `Choose another, or ask an operator to run /name free ${first}`;
    return { refusal: `The name ${first} belongs to another browser. ${advice}` };
  }
  // A second tab of one browser comes with the name of the first.
  let name = first;
  for (let count = 2; inUse.has(name.toLowerCase()) || isAnothers(name); count++) {
    name = `${first.slice(0, LONGEST_NAME - `_${count}`.length)}_${count}`;
  }
  const arriving = [...inUse].flatMap(([each, its]) => (its === owner ? each : []));
  const held = new Set([...claims.namesOf(owner), ...arriving]);
  if (held.size < MOST_NAMES || held.has(name.toLowerCase())) return { name: claims.spellingOf(name) };
  return { refusal: `A browser may have ${MOST_NAMES} names here. Use one of yours: ${[...held].join(', ')}.` };
}

function madeUpName(isNew: (name: string) => boolean): string {
  for (let most = 10_000; ; most += 1000) {
    const name = `Player${randomInt(1000, most)}`;
    if (isNew(name)) return name;
  }
}

export function nameCommand(free: (name: string) => Outcome): ExtraCommand {
  async function run(rest: string): Promise<Outcome> {
    const name = /^free\s+(\S+)$/.exec(rest)?.[1];
    return name === undefined ? { ok: false, output: ['Use /name free <name>'] } : free(name);
  }
  return { name: 'name', usage: ['free <name>'], run };
}
