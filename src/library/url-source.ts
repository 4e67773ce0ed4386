import { archiveSource } from '../packs/pack-source.ts';
import { HostSilentError } from '../zpak/errors.ts';
import { type HttpOptions, httpSource } from '../zpak/http-source.ts';
import type { OfferSource } from './offer.ts';

/** A reload goes on without a pack whose host has sent nothing for this long. */
const RELOAD_SILENCE_MS = 5000;

export function urlSource(name: string, url: string): OfferSource {
  let asked: HttpOptions | undefined;
  const archive = archiveSource({
    name,
    async locate() {
      const options = asked ?? { silenceMs: RELOAD_SILENCE_MS };
      asked = undefined;
      const bytes = await httpSource(url, options);
      return { bytes, identity: bytes.identity };
    },
  });
  return {
    ...archive,
    connect(signal) {
      asked = { signal };
      // A cancelled source can read nothing more.
      signal.addEventListener('abort', archive.forget);
      archive.forget();
      return archive.open();
    },
  };
}

/** Trying again would only make the user wait again, or undo their Cancel. */
export function isNoUseRetrying(error: unknown): boolean {
  return error instanceof HostSilentError || (error instanceof DOMException && error.name === 'AbortError');
}
