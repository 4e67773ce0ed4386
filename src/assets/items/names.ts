import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isTextComponent, type TextComponent } from '../../core/text/component.ts';
import type { TranslationLookup } from '../../core/text/translation.ts';
import { nameIn } from '../../core/version-rules.ts';
import { componentOf } from './components.ts';

/** A stack's own name, or the language's. Without either, 'a:tools/oak_mallet' is 'Oak Mallet'. */
export function itemName(stack: ItemStack, lookup: TranslationLookup, resourceFormat: number): TextComponent {
  const [custom, given] = [componentOf(stack, 'custom_name'), componentOf(stack, 'item_name')];
  if (isTextComponent(custom)) return { text: '', italic: true, extra: [custom] };
  if (isTextComponent(given)) return given;
  const id = nameIn(resourceFormat, stack.id);
  const keys = ['item', 'block'].map((kind) => `${kind}.${namespaceOf(id)}.${pathOf(id).replaceAll('/', '.')}`);
  const translate = keys.find((key) => lookup(key) !== undefined);
  return translate ? { translate } : spelledOut(id);
}

function spelledOut(id: Id): string {
  const words = id.replace(/^.*[:/]/, '').replaceAll('_', ' ');
  return words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
