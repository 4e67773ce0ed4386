import { type Id, pathOf } from '../../../core/identifier.ts';
import { defaultComponentIds } from '../../../core/item-defaults.ts';
import { componentIn, type ItemStack, type Json } from '../../../core/item-stack.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { asColor, asId, asList, componentOf, dig, wearOf } from '../../items/components.ts';
import { attributeLines } from './attributes.ts';
import { fullnessLines } from './bundle.ts';
import { CONTENT_LINES, ownLines } from './contents.ts';
import { enchantmentLines, levelsIn } from './enchantments.ts';
import { nameOfId, say, styled, textOf } from './words.ts';

export interface TooltipAssets {
  readonly resourceFormat: number;
  readonly advancedTooltips?: boolean;
  readonly entities?: { readonly registries: Readonly<Record<string, Json | undefined>> };
  nameOf(stack: ItemStack): TextComponent;
}

/** How the creative inventory's list shows an item. */
export interface Listing {
  /** The names of the tabs that have it. */
  readonly tabs?: readonly TextComponent[];
}

export interface ItemTooltip {
  readonly lines: readonly TextComponent[];
  /** 'a:b' draws the sprites 'a:tooltip/b_background' and 'a:tooltip/b_frame'. */
  readonly style?: Id;
  /** Its contents are shown under the first line. */
  readonly bundle?: ItemStack;
}

const RARITIES = ['common', 'uncommon', 'rare', 'epic'];
const RARITY_COLORS = ['white', 'yellow', 'aqua', 'light_purple'];

/** In the colour of its rarity. */
export function styledName(stack: ItemStack, name: TextComponent): TextComponent {
  const rarity = Math.max(0, RARITIES.indexOf(String(componentOf(stack, 'rarity'))));
  const isEnchanted = levelsIn(componentOf(stack, 'enchantments')).length > 0;
  return styled(RARITY_COLORS[isEnchanted ? Math.min(3, Math.max(2, rarity + 1)) : rarity], name);
}

function trimLines(trim: Json, registries: Json | undefined): TextComponent[] {
  const [pattern, material] = ['pattern', 'material'].map((part) => {
    const id = asId(dig(trim, part));
    const entry = id ? dig(registries, `trim_${part}`, id) : dig(trim, part);
    const name = nameOfId(`trim_${part}`, id ?? 'minecraft:unknown');
    const written = textOf(dig(entry, 'description')) || name;
    return dig(entry, 'description', 'translate') === name.translate ? { ...name, ...Object(written) } : written;
  });
  const color = { color: Object(material).color };
  const heading = styled('gray', say('item.minecraft.smithing_template.upgrade', 'Trim:'));
  return [heading, styled(color, ' ', pattern), styled(color, ' ', material)];
}

function blockLines(heading: TextComponent, test: Json): TextComponent[] {
  const lists = [dig(test, 'predicates') ?? test].flat().map((each) => dig(each as Json, 'blocks'));
  const names = lists.flat().map((block) => {
    const id = asId(block as Json);
    return id ? nameOfId('block', id) : typeof block === 'string' ? block : say('item.canUse.unknown', 'Unknown');
  });
  return ['', styled('gray', heading), ...names.map((name) => styled('dark_gray', name))];
}

function dyeLine(dye: Json, isAdvanced = false): TextComponent {
  const digits = (asColor(dig(dye, 'rgb') ?? dye) ?? 0).toString(16).toUpperCase().padStart(6, '0');
  if (isAdvanced) return styled('gray', say('item.color', 'Colour: %s', `#${digits}`));
  return styled({ color: 'gray', italic: true }, say('item.dyed', 'Dyed'));
}

function advancedLines(stack: ItemStack, showsDamage: boolean): TextComponent[] {
  const { damage = 0, most = 0 } = wearOf(stack) ?? {};
  const isWorn = damage > 0 && showsDamage && componentOf(stack, 'unbreakable') === undefined;
  const ids = new Set([...defaultComponentIds(stack.id), ...Object.keys(stack.components)]);
  const count = [...ids].filter((id) => !id.startsWith('!') && componentIn(stack, id) !== undefined).length;
  return [
    ...(isWorn ? [say('item.durability', 'Uses: %s of %s', most - damage, most)] : []),
    styled('dark_gray', stack.id),
    styled('dark_gray', say('item.components', '%s components', count)),
  ];
}

/** Undefined for an item that hides its tooltip. */
export function itemTooltip(stack: ItemStack, assets: TooltipAssets, listing?: Listing): ItemTooltip | undefined {
  const { resourceFormat, advancedTooltips, nameOf } = assets;
  const has = (name: string): boolean => componentOf(stack, name) !== undefined;
  if (!listing && (has('hide_tooltip') || componentOf(stack, 'tooltip_display', 'hide_tooltip'))) return undefined;
  const hidden = asList(componentOf(stack, 'tooltip_display', 'hidden_components')).map((id) => pathOf(asId(id) ?? ''));
  const isShown = (name: string): boolean =>
    !hidden.includes(name) && Boolean(componentOf(stack, name, 'show_in_tooltip') ?? true);
  const linesOf = (name: string, make: (value: Json) => TextComponent[]): TextComponent[] =>
    has(name) && isShown(name) ? make(componentOf(stack, name) as Json) : [];
  const showsContents = !has('hide_additional_tooltip');
  const registries = assets.entities?.registries as Json | undefined;
  const sources = { stack, nameOf, resourceFormat };
  const isBundle = showsContents && has('bundle_contents') && isShown('bundle_contents');
  const lines = [
    styledName(stack, nameOf(stack)),
    ...(listing?.tabs ?? []).map((tab) => styled('blue', tab)),
    ...(isBundle ? fullnessLines(stack, resourceFormat) : []),
    ...(showsContents ? ownLines(sources) : []),
    ...Object.entries(showsContents ? CONTENT_LINES : {}).flatMap(([name, make]) =>
      linesOf(name, (value) => make(value, sources)),
    ),
    ...linesOf('trim', (trim) => trimLines(trim, registries)),
    ...['stored_enchantments', 'enchantments'].flatMap((name) =>
      linesOf(name, (levels) => enchantmentLines(levels, dig(registries, 'enchantment'))),
    ),
    ...linesOf('dyed_color', (dye) => [dyeLine(dye, advancedTooltips)]),
    ...linesOf('lore', (lore) =>
      asList(lore).map((line) => styled({ color: 'dark_purple', italic: true }, textOf(line, resourceFormat))),
    ),
    ...linesOf('attribute_modifiers', (modifiers) => attributeLines(modifiers, resourceFormat)),
    ...linesOf('unbreakable', () => [styled('blue', say('item.unbreakable', 'Unbreakable'))]),
    ...linesOf('can_break', (test) => blockLines(say('item.canBreak', 'Breaks:'), test)),
    ...linesOf('can_place_on', (test) => blockLines(say('item.canPlace', 'Goes on:'), test)),
    ...(advancedTooltips ? advancedLines(stack, isShown('damage')) : []),
  ];
  return { lines, style: asId(componentOf(stack, 'tooltip_style')), bundle: isBundle ? stack : undefined };
}
