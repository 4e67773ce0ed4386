import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { createStore, type Store } from '../../core/store.ts';
import { PACK_SETTINGS, type PackSetting } from '../../library/server-packs.ts';
import { type Hello, WIRE_VERSION } from '../../protocol/wire.ts';

// A server is an origin, so what the browser keeps here belongs to this server alone.

/** Stores `value` if there is one, and returns what is stored; '' forgets. Blocked storage remembers nothing. */
export function remember(key: string, value?: string | null): string | undefined {
  try {
    if (value) localStorage.setItem(`restitch.${key}`, value);
    else if (value === '') localStorage.removeItem(`restitch.${key}`);
    return localStorage.getItem(`restitch.${key}`) ?? undefined;
  } catch {
    return value ?? undefined;
  }
}

export function rememberedSetting(): Store<PackSetting> {
  const stored = remember('server-packs');
  const setting = createStore(PACK_SETTINGS.find((each) => each === stored) ?? 'prompt');
  setting.subscribe((now) => remember('server-packs', now));
  return setting;
}

/** Who this player is, by `?name=` and `?token=` or an earlier visit. The token leaves the address bar. */
export class Identity {
  /** Unset until the server has made one up. */
  #name: string | undefined;
  /** The name of the present visit, once it is let in. */
  #admitted: string | undefined;
  readonly #secret = remember('secret') ?? remember('secret', bytesToHex(randomBytes(16))) ?? '';
  readonly #token: string | undefined;

  constructor() {
    const query = new URLSearchParams(location.search);
    this.#name = query.get('name') || remember('name');
    this.#token = remember('token', query.get('token') || undefined);
    dropFromAddress('token');
  }

  get hello(): Hello {
    return { type: 'hello', version: WIRE_VERSION, name: this.#name, secret: this.#secret, token: this.#token };
  }

  /** Only now is the name remembered. A second tab is let in under another, which is not. */
  admittedAs(name: string): void {
    this.#admitted = name;
    this.#name ??= name;
    remember('name', this.#name);
  }

  /** The name that was last let in takes its place, at a refresh too, unless that is the one refused or freed. */
  refused(): void {
    const name = this.#admitted ?? this.#name;
    this.#admitted = undefined;
    if (name?.toLowerCase() === remember('name')?.toLowerCase()) remember('name', '');
    this.#name = remember('name');
    dropFromAddress('name');
  }

  rename(name: string | undefined): void {
    this.#name = name;
  }
}

function dropFromAddress(parameter: string): void {
  const address = new URL(location.href);
  address.searchParams.delete(parameter);
  history.replaceState(null, '', address);
}
