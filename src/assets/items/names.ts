import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isTextComponent, type TextComponent } from '../../core/text/component.ts';
import type { TranslationLookup } from '../../core/text/translation.ts';
import { nameIn } from '../../core/version-rules.ts';
import { asId, componentOf, dig } from './components.ts';

/** A stack's own name, or the language's. Without either, 'a:tools/oak_mallet' is 'Oak Mallet'. */
export function itemName(stack: ItemStack, lookup: TranslationLookup, resourceFormat: number): TextComponent {
  const [custom, given] = [componentOf(stack, 'custom_name'), stack.components['minecraft:item_name']];
  const title = componentOf(stack, 'written_book_content', 'title');
  const bookTitle = dig(title, 'raw') ?? title;
  if (isTextComponent(custom)) return { text: '', italic: true, extra: [custom] };
  if (typeof bookTitle === 'string' && bookTitle.trim()) return bookTitle;
  const own = contentsKey(stack);
  if (own && lookup(own) !== undefined) return { translate: own };
  if (isTextComponent(given)) return given;
  const id = nameIn(resourceFormat, stack.id);
  const keys = ['item', 'block'].map((kind) => `${kind}.${namespaceOf(id)}.${pathOf(id).replaceAll('/', '.')}`);
  const translate = keys.find((key) => lookup(key) !== undefined);
  return translate ? { translate } : spelledOut(id);
}

/** A potion is named after what it holds, and a shield after its colour. */
function contentsKey(stack: ItemStack): string | undefined {
  const key = `item.${stack.id.replace(':', '.')}`;
  if (stack.id === 'minecraft:shield') return `${key}.${componentOf(stack, 'base_color')}`;
  const contents = componentOf(stack, 'potion_contents');
  if (contents === undefined) return undefined;
  const potion = pathOf(asId(dig(contents, 'potion') ?? contents) ?? 'minecraft:empty').replace(/^(long|strong)_/, '');
  return `${key}.effect.${dig(contents, 'custom_name') ?? potion}`;
}

export function spelledOut(id: Id): string {
  const words = id.replace(/^.*[:/]/, '').replaceAll('_', ' ');
  return words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
