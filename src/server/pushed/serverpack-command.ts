import type { Outcome } from '../../protocol/messages.ts';
import { MAX_HASH_LENGTH } from '../../protocol/pushed-messages.ts';
import type { ExtraCommand } from '../game-server.ts';
import type { PackPusher } from './pack-pusher.ts';

const USAGE = 'Use /serverpack push <url> [uuid [hash]] or /serverpack pop [uuid]';

const refusal = (text: string): Outcome => ({ ok: false, output: [text] });

function told(what: string, count: number): Outcome {
  return { ok: true, output: [`${what} for ${count} ${count === 1 ? 'player' : 'players'}`] };
}

/** `/serverpack push|pop`. The game wants a URL in quotes; here they are optional. */
export function serverpackCommand(pusher: PackPusher): ExtraCommand {
  async function run(rest: string): Promise<Outcome> {
    const { packIdOf, parsePackId } = await import('./pack-id.ts');
    const [verb, ...words] = [...rest.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([all, a, b]) => a ?? b ?? all);
    const url = verb === 'push' ? words.shift() : undefined;
    if (url ? words.length > 2 : verb !== 'pop' || words.length > 1) return refusal(USAGE);

    const [uuid, hash = ''] = words;
    const given = uuid === undefined ? undefined : parsePackId(uuid);
    if (uuid !== undefined && given === undefined) return refusal(`'${uuid}' is not a UUID`);
    if (!url) return told(given ? `Popped ${given}` : 'Popped all packs', pusher.pop(given));
    if (hash.length > MAX_HASH_LENGTH) return refusal(`A hash is a SHA-1, of ${MAX_HASH_LENGTH} digits`);
    const id = given ?? packIdOf(url);
    return told(`Pushed ${id}`, pusher.push({ id, url, hash, required: false }));
  }
  return { name: 'serverpack', usage: ['push <url> [<uuid>] [<hash>]', 'pop [<uuid>]'], run };
}
