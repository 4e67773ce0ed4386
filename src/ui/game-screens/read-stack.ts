import { itemInput } from '../../commands/items.ts';
import { loadGrammar } from '../../commands/load-grammar.ts';
import { CommandSyntaxError, type Grammar, Reader } from '../../commands/reader.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { RELEASES } from '../../core/versions.ts';

const LARGEST_COUNT = 99;

/** An item and its count, as `/give` takes them. Throws with the cause. */
export function readStack(text: string, grammar?: Grammar): ItemStack {
  const reader = new Reader(text.trim(), 0, { grammar });
  const stack = itemInput(reader);
  const count = reader.rest() || '1';
  if (/^[1-9]\d*$/.test(count) && Number(count) <= LARGEST_COUNT) return { ...stack, count: Number(count) };
  throw new Error(`Expected a count from 1 to ${LARGEST_COUNT} after the item, but found '${count}'`);
}

/** Takes the spelling of a base whose items have NBT, or text as JSON in a string, and today's as well. */
export async function stackReaderFor(resourceFormat: number): Promise<(text: string) => ItemStack> {
  const version = RELEASES.findLast(({ formats }) => formats.assets[0] <= resourceFormat);
  const grammar = version && !rulesFor(resourceFormat).nbtText ? await loadGrammar(version) : undefined;
  return (text) => {
    try {
      return readStack(text, grammar);
    } catch (error) {
      // Only the base's own spelling has NBT after the id.
      if (!(error instanceof CommandSyntaxError) || /^[^[]*\{/.test(text)) throw error;
      return readStack(text);
    }
  };
}
