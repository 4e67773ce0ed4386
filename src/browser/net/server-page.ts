import { SERVER_META } from '../../protocol/wire.ts';

/** Whether `restitch server` sent this page, which then plays in that server's world. */
export function isServerPage(): boolean {
  return document.querySelector(`meta[name="${SERVER_META}"]`) !== null;
}
