import { colorOfEffects, effectsOfPotion } from '../../core/effects.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { type Colormap, colormapColor } from '../colormaps/colormap.ts';
import { asColor, asId, asList, componentOf, dig } from './components.ts';
import { color, index, type Source, type Sources, sourceOf, withUsual } from './fields.ts';

export const WHITE = 0xffffff;

const tint = sourceOf<number | undefined, Colormap>();
const climate = (field: JsonCursor): number => field.number(0, 1);

function withDefault(own: (stack: ItemStack) => number | undefined): Source<number | undefined, Colormap> {
  return tint({ default: color }, (stack, _, fields) => own(stack) ?? asColor(fields.default));
}

function potionColor(stack: ItemStack): number | undefined {
  const contents = componentOf(stack, 'potion_contents');
  const nameOf = (id: Json | undefined): string => asId(id)?.replace(/^minecraft:/, '') ?? '';
  const custom = asList(dig(contents, 'custom_effects'))
    .filter((effect) => dig(effect, 'show_particles') ?? true)
    .map((effect) => ({ name: nameOf(dig(effect, 'id')), amplifier: Number(dig(effect, 'amplifier') ?? 0) & 255 }));
  const effects = [...effectsOfPotion(nameOf(dig(contents, 'potion') ?? contents)), ...custom];
  return asColor(dig(contents, 'custom_color')) ?? colorOfEffects(effects);
}

function fireworkColor(stack: ItemStack): number | undefined {
  const colors = asList(componentOf(stack, 'firework_explosion', 'colors')).map((each) => asColor(each) ?? 0);
  const mean = (shift: number): number =>
    colors.reduce((sum, each) => sum + ((each >> shift) & 255), 0) / colors.length;
  return colors.length > 0 ? (mean(16) << 16) | (mean(8) << 8) | mean(0) : undefined;
}

/** Each gives 0xRRGGBB. The context is the grass colormap. */
export const TINTS: Sources<number | undefined, Colormap> = new Map(
  Object.entries({
    constant: tint({ value: color }, (_stack, _, { value }) => asColor(value)),
    custom_model_data: tint({ index, default: color }, (stack, _, fields) =>
      asColor(componentOf(stack, 'custom_model_data', 'colors', fields.index) ?? fields.default),
    ),
    dye: withDefault((stack) => asColor(componentOf(stack, 'dyed_color', 'rgb') ?? componentOf(stack, 'dyed_color'))),
    firework: tint(
      { default: withUsual(color, 0x8a8a8a) },
      (stack, _, fields) => fireworkColor(stack) ?? asColor(fields.default),
    ),
    grass: tint({ temperature: climate, downfall: climate }, (_, grass, { temperature, downfall }) =>
      colormapColor(grass, temperature, downfall),
    ),
    map_color: withDefault((stack) => asColor(componentOf(stack, 'map_color'))),
    potion: tint(
      { default: withUsual(color, 0x385dc6) },
      (stack, _, fields) => potionColor(stack) ?? asColor(fields.default),
    ),
    team: withDefault(() => undefined),
  }),
);
