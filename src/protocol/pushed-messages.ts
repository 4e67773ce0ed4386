import * as v from 'valibot';
import type { TextComponent } from '../core/text/component.ts';

/** In the order of the game's numbers for them. */
export const PACK_ACTIONS = [
  'SUCCESSFULLY_LOADED',
  'DECLINED',
  'FAILED_DOWNLOAD',
  'ACCEPTED',
  'DOWNLOADED',
  'INVALID_URL',
  'FAILED_RELOAD',
  'DISCARDED',
] as const;
export type PackAction = (typeof PACK_ACTIONS)[number];

export const MAX_PUSHED_BYTES = 250 * 1024 * 1024;
export const MAX_HASH_LENGTH = 40;
export const MAX_CAUSE_LENGTH = 1000;

export interface PackPush {
  /** A UUID. Pushing a known one replaces that pack. */
  readonly id: string;
  readonly url: string;
  /** Anything but a SHA-1 means that there is none. */
  readonly hash: string;
  readonly required: boolean;
  readonly prompt?: TextComponent;
}

export type PushMessage =
  | { readonly type: 'pack_push'; readonly pack: PackPush }
  /** Without an id, all of them. */
  | { readonly type: 'pack_pop'; readonly id?: string };

export const PACK_RESPONSE = v.object({
  type: v.literal('pack_response'),
  id: v.pipe(v.string(), v.regex(/^[0-9a-f-]{36}$/)),
  action: v.picklist(PACK_ACTIONS),
  /** The file, the line and the fault, when the pack's own content has failed. */
  cause: v.optional(v.pipe(v.string(), v.maxLength(MAX_CAUSE_LENGTH))),
});
export type PackResponse = v.InferOutput<typeof PACK_RESPONSE>;

export function isFinal(action: PackAction): boolean {
  return action !== 'ACCEPTED' && action !== 'DOWNLOADED';
}

/** In lower case, or undefined if the text is no SHA-1. */
export function parseSha1(text: string): string | undefined {
  return /^[0-9a-f]{40}$/i.test(text) ? text.toLowerCase() : undefined;
}
