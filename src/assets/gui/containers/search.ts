import type { ItemStack } from '../../../core/item-stack.ts';
import type { Widgets } from '../screens/widgets.ts';

/** What tells apart the stacks of one item: ' #7'. */
export function variantOf({ components }: ItemStack): string {
  const data = components['minecraft:custom_model_data'];
  return data === undefined || data === null ? '' : ` #${typeof data === 'object' ? Object.values(data).join() : data}`;
}

/** Those whose name or id has every word. The shortest name comes first: 'stone' finds Stone before Stone Stairs. */
export function found<Entry>(
  widgets: Widgets,
  entries: readonly Entry[],
  stackOf: (entry: Entry) => ItemStack,
): readonly Entry[] {
  const words = widgets.value('search', '').toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  return entries
    .flatMap((entry) => {
      const stack = stackOf(entry);
      const name = widgets.painter.plain(widgets.assets.nameOf(stack)) + variantOf(stack);
      const text = `${name} ${stack.id.replace(/^minecraft:/, '')}`.toLowerCase();
      return words.every((word) => text.includes(word)) ? { entry, length: name.length } : [];
    })
    .sort((a, b) => a.length - b.length)
    .map(({ entry }) => entry);
}
