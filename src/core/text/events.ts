import { isJsonObject, type Json } from '../json.ts';

/** `value` is an address, a command, a page's number, what is copied, or a custom action's id. */
export type ClickEvent =
  | { readonly action: (typeof PLAIN_ACTIONS)[number][0]; readonly value: string }
  | { readonly action: 'show_dialog'; readonly dialog: Json };

/** Each with its field since 1.21.5. Before, all have `value`. */
const PLAIN_ACTIONS = [
  ['open_url', 'url'],
  ['run_command', 'command'],
  ['suggest_command', 'command'],
  ['change_page', 'page'],
  ['copy_to_clipboard', 'value'],
  ['custom', 'id'],
] as const;

/** From a text's event or a dialog's action, as any version writes it. Undefined for what would do nothing. */
export function clickEventOf(written: unknown): ClickEvent | undefined {
  if (!isJsonObject(written)) return undefined;
  const name = String(written.action ?? written.type).replace(/^minecraft:/, '');
  if (name === 'show_dialog') return written.dialog ? { action: name, dialog: written.dialog as Json } : undefined;
  const [action, field] = PLAIN_ACTIONS.find(([each]) => each === name) ?? [];
  const value = field && (written[field] ?? written.value);
  return action && (typeof value === 'string' || typeof value === 'number')
    ? { action, value: String(value) }
    : undefined;
}

/** The address as a browser would read it, if it is http or https. */
export function webAddress(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url.href : undefined;
}
