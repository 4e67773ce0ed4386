import type { Id } from '../../../core/identifier.ts';
import { fieldOf, listOf } from '../../entities/data-fields.ts';
import { DYE_COLORS } from '../../entities/dyes.ts';
import { drawEffectIcon } from '../hud/effects.ts';
import type { Widgets } from '../screens/widgets.ts';
import type { Container } from './container.ts';
import { item, labelOf, stackIn } from './slots.ts';
import { drawButton, drawScroller, drawSprite } from './sprites.ts';

const CUTS = ['stone_bricks', 'stone_slab', 'stone_brick_stairs', 'stone_brick_slab'];

export const STONECUTTER: Container = {
  title: 'container.stonecutter',
  titleAt: [8, 5],
  states: {
    recipes: {
      state: { chosen: 0, results: Array.from({ length: 14 }, (_, at) => ({ id: `minecraft:${CUTS[at % 4]}` })) },
      slots: [item('stone', 8), item('stone_bricks')],
      focus: 'result 5',
    },
  },
  under(widgets) {
    const results = listOf(widgets.screen.state?.results).flatMap((each) => stackIn(each) ?? []);
    const first = 4 * drawScroller(widgets, 'stonecutter', [119, 15, 41], Math.ceil(results.length / 4) - 3);
    for (const [at, stack] of results.slice(first, first + 12).entries()) {
      const [x, y, chosen] = [52 + 16 * (at % 4), 15 + 18 * (at >> 2), first + at];
      const selected = chosen === widgets.value('chosen', -1);
      const control = { id: `result ${at}`, label: labelOf(widgets, stack), selected, action: { state: { chosen } } };
      if (drawButton(widgets, 'container/stonecutter/recipe', x, y, control)) widgets.hint({ stack });
      widgets.painter.item(stack, x, y + 1);
    }
  },
};

const CLOTH = { nominal: [64, 64], cut: [20, 40] } as const;
const patternFile = (id: string): Id =>
  `${id.replace(/^(?:(.*):)?/, (_, space = 'minecraft') => `${space}:textures/entity/banner/`)}.png`;

function patternsOf({ assets }: Widgets): string[] {
  const entries = Object.entries(assets.entities?.registries.banner_pattern ?? {});
  const ids = entries.map(([id, entry]) => String(fieldOf(entry, 'asset_id') ?? id));
  return ids.filter((id) => !/(^|:)base$/.test(id) && assets.has(patternFile(id)));
}

const colourOf = (id = ''): number | undefined => DYE_COLORS.get(id.replace(/^minecraft:|_(banner|dye)$/g, ''));

export const LOOM: Container = {
  title: 'container.loom',
  titleAt: [8, 4],
  states: {
    patterns: { state: { chosen: 2 }, slots: [item('white_banner'), item('blue_dye')], focus: 'pattern 5' },
    error: { state: { error: true }, slots: [item('white_banner')] },
  },
  under(widgets) {
    const { painter, screen } = widgets;
    const [cloth, dye] = [0, 1].map((slot) => colourOf(screen.slots?.[slot]?.id));
    const patterns = cloth === undefined || dye === undefined ? [] : patternsOf(widgets);
    const first = 4 * drawScroller(widgets, 'loom', [119, 13, 41], Math.ceil(patterns.length / 4) - 4);
    const picked = widgets.value('chosen', -1);
    for (const [at, id] of patterns.slice(first, first + 16).entries()) {
      const [x, y, chosen] = [60 + 14 * (at % 4), 13 + 14 * (at >> 2), first + at];
      const control = { id: `pattern ${at}`, label: id, selected: chosen === picked, action: { state: { chosen } } };
      drawButton(widgets, 'container/loom/pattern', x, y, control);
      painter.fill(0xff000000 + (DYE_COLORS.get('gray') ?? 0), x + 4, y + 2, 5, 10);
      painter.sheet(patternFile(id), [x + 4, y + 2, 5, 10], 1, 1, CLOTH);
    }
    if (patterns[picked]) {
      painter.sheet(patternFile('base'), [141, 8, 20, 40], 1, 1, { ...CLOTH, tint: cloth });
      painter.sheet(patternFile(patterns[picked]), [141, 8, 20, 40], 1, 1, { ...CLOTH, tint: dye });
    }
    if (widgets.value('error', false)) drawSprite(widgets, 'container/loom/error', 138, 52);
  },
};

/** With the pyramid's levels that each needs. The last is the first power again, at level II. */
const POWERS = [
  ['speed', 53, 22, 1],
  ['haste', 77, 22, 1],
  ['resistance', 53, 47, 2],
  ['jump_boost', 77, 47, 2],
  ['strength', 65, 72, 3],
  ['regeneration', 144, 47, 4],
  ['', 168, 47, 4],
] as const;
const PAYMENTS = { netherite_ingot: 20, emerald: 41, diamond: 63, gold_ingot: 86, iron_ingot: 108 };
const BEACON_BUTTON = 'container/beacon/button';

export const BEACON: Container = {
  states: { powers: { state: { levels: 4, primary: 'speed' }, slots: [item('emerald')], focus: 'power 2' } },
  under(widgets) {
    const primary = POWERS.find(([name]) => name === widgets.value('primary', ''))?.[0];
    for (const [path, x] of Object.entries(PAYMENTS)) widgets.painter.item(item(path), x, 109);
    for (const [at, [own, x, y, levels]] of POWERS.entries()) {
      const [name, key] = [own || primary, levels < 4 ? 'primary' : 'secondary'];
      if (!name) continue;
      const label = { translate: `effect.minecraft.${name}` };
      const [disabled, selected] = [levels > widgets.value('levels', 0), name === widgets.value(key, '')];
      const control = { id: `power ${at}`, label, disabled, selected, action: { state: { [key]: name } } };
      if (drawButton(widgets, BEACON_BUTTON, x, y, control)) widgets.hint({ lines: [label] });
      drawEffectIcon(widgets.painter, `minecraft:${name}`, x + 2, y + 2);
    }
    for (const [name, x, key] of [
      ['confirm', 164, 'gui.done'],
      ['cancel', 190, 'gui.cancel'],
    ] as const) {
      const disabled = name === 'confirm' && !(primary && widgets.screen.slots?.[0]);
      drawButton(widgets, BEACON_BUTTON, x, 107, {
        id: name,
        label: { translate: key },
        disabled,
        action: { open: null },
      });
      drawSprite(widgets, `container/beacon/${name}`, x + 2, 109);
    }
  },
  over(widgets) {
    for (const [key, x] of Object.entries({ primary: 62, secondary: 169 })) {
      widgets.label({ translate: `block.minecraft.beacon.${key}` }, x, 10, { align: 0.5, color: 0xe0e0e0 });
    }
  },
};
