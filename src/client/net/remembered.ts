import { type Hello, WIRE_VERSION } from '../../protocol/wire.ts';
import { PACK_SETTINGS, type PackSetting } from '../../ui/pushed/state.ts';
import { createStore, type Store } from '../../ui/store.ts';

// A server is an origin, so what the browser keeps here belongs to this server alone.

/** Stores `value` if there is one, and returns what is stored. Where storage is blocked, nothing is remembered. */
function remember(key: string, value?: string | null): string | undefined {
  try {
    if (value) localStorage.setItem(`restitch.${key}`, value);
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
export function rememberedHello(): Hello {
  const address = new URL(location.href);
  const { searchParams } = address;
  const madeUp = `Player${Math.floor(1000 + Math.random() * 9000)}`;
  const name = remember('name', searchParams.get('name')) ?? remember('name', madeUp) ?? madeUp;
  const token = remember('token', searchParams.get('token'));
  searchParams.delete('token');
  history.replaceState(null, '', address);
  return { type: 'hello', version: WIRE_VERSION, name, token };
}
