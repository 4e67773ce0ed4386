import { type ActiveEffect, EFFECTS, ENDLESS } from '../../../core/active-effects.ts';
import { BAR_COLORS, BAR_STYLES, type ListedPlayer, type Vitals } from '../../../core/hud.ts';
import { stackOf } from '../../../core/item-stack.ts';
import type { GameToast, HudState, LocatorMark } from './state.ts';

const effect = (path: string): ActiveEffect => ({ id: `minecraft:${path}`, amplifier: 0, ticks: ENDLESS });
const item = (path: string, count?: number) => stackOf(`minecraft:${path}`, count);

/** In lists that fit the smallest screen. */
function inGroups<Item>(name: string, items: readonly Item[], size: number, stateOf: (group: Item[]) => HudState) {
  const groups = Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
  return Object.fromEntries(groups.map((group, at) => [`${name}_${at + 1}`, stateOf(group)]));
}

const HOTBAR = { slots: [item('iron_sword'), item('bread', 12), item('torch', 64)], offhand: item('apple', 3) };

const HEART_KINDS: Readonly<Record<string, Partial<Vitals>>> = {
  plain: {},
  poisoned: { effects: [effect('poison')] },
  withered: { effects: [effect('wither')] },
  frozen: { frozen: 1 },
};

const HEARTS = Object.entries(HEART_KINDS).flatMap(([kind, more]) =>
  [false, true].flatMap((hardcore): [string, HudState][] => {
    const name = `hearts_${kind}${hardcore ? '_hardcore' : ''}`;
    const state = { hardcore, vitals: { health: 9, absorption: 3, ...more } };
    return [
      [name, state],
      [`${name}_hurt`, { ...state, hurt: { from: 15 } }],
    ];
  }),
);

const BOSS_BARS = BAR_COLORS.map((color, at) => {
  const style = BAR_STYLES[at % BAR_STYLES.length];
  return { name: `${color}, ${style}`, color, style, progress: 0.6 };
});

const DOTS = ['default_0', 'default_1', 'default_2', 'default_3', 'bowtie'].map(
  (name, at): LocatorMark => ({
    name,
    sprite: `minecraft:hud/locator_bar_dot/${name}`,
    offset: 30 * at - 60,
    color: 0xffaa00,
    arrow: (['up', 'down'] as const)[at],
  }),
);

const PLAYERS = [20, 200, 400, 800, 2000, -1].map(
  (ping, at): ListedPlayer => ({
    name: `Player ${at + 1}`,
    ping,
    skin: `minecraft:textures/entity/player/${at % 2 ? 'slim/alex' : 'wide/steve'}.png`,
    score: String(7 * at),
    health: 25 - 5 * at,
    spectator: ping < 0,
  }),
);

const TUTORIALS = 'movement_keys mouse tree recipe_book wooden_planks social_interactions right_click'
  .split(' ')
  .map((icon): GameToast => ({ kind: 'tutorial', title: 'Tutorial', message: icon, icon }));

const STATES: Readonly<Record<string, HudState>> = {
  survival: {
    vitals: { health: 13, food: 11, armor: 9, level: 12, progress: 0.6 },
    hotbar: HOTBAR,
    itemName: { text: { translate: 'item.minecraft.iron_sword' } },
    attack: { charge: 0.5 },
  },
  creative: { gameMode: 'creative', hotbar: HOTBAR },
  left_handed: { hotbar: { ...HOTBAR, leftHanded: true }, attack: { charge: 0.5, atHotbar: true } },
  on_target: { hotbar: HOTBAR, attack: { charge: 1, onTarget: true } },
  ...Object.fromEntries(HEARTS),
  dying: { vitals: { health: 3 } },
  regenerating: { vitals: { health: 31, maxHealth: 48, armor: 20, effects: [effect('regeneration')] } },
  hungry: { vitals: { food: 7, effects: [effect('hunger')] } },
  under_water: { vitals: { air: 151 }, overlays: { water: { yaw: 0, pitch: 0 } } },
  riding: { vitals: { mount: { health: 23, maxHealth: 30 } }, jump: { charge: 0.6 } },
  dashing: { vitals: { mount: { health: 32, maxHealth: 32 } }, jump: { charge: 0, cooldown: true } },
  locator: { locator: DOTS },
  ...inGroups('effects', EFFECTS, 10, (ids) => ({
    gameMode: 'creative',
    vitals: { effects: ids.map((id, at) => ({ id, amplifier: 0, ticks: ENDLESS, ambient: at === 0 })) },
  })),
  ...inGroups('boss_bars', BOSS_BARS, 4, (bossBars) => ({ bossBars })),
  sidebar: {
    sidebar: {
      title: { text: 'Sidebar', color: 'gold' },
      rows: [
        { name: 'Digits', score: { text: '120', color: 'red' } },
        { name: 'Fixed', score: 'text' },
        { name: 'Blank' },
      ],
    },
  },
  tab_list: { tabList: { players: PLAYERS, scores: 'integer', header: 'Header', footer: 'Footer' } },
  tab_list_hearts: { tabList: { players: PLAYERS, scores: 'hearts' } },
  titles: { titles: { title: { text: 'Title' }, subtitle: 'Subtitle', actionBar: { text: 'Action bar' } } },
  toasts: {
    toasts: [
      { kind: 'advancement', title: 'Advancement', message: 'Its name', item: item('diamond') },
      { kind: 'recipe', title: 'Recipe', message: 'Unlocked', item: item('bread') },
      { kind: 'system', title: 'System', message: 'A message\nof two lines' },
      { kind: 'now_playing', title: 'Music' },
    ],
  },
  ...inGroups('tutorials', TUTORIALS, 4, (toasts) => ({ toasts })),
  burning: { vitals: { burning: true } },
  vignette: { overlays: { brightness: 0 } },
  spyglass: { overlays: { spyglass: {} } },
  pumpkin: { overlays: { worn: ['minecraft:misc/pumpkinblur'] } },
  portal: { vitals: { portal: 0.9 } },
};

/** Between them they show every sprite and overlay that the game's HUD draws. None moves. */
export const HUD_SAMPLES: Readonly<Record<string, HudState>> = Object.fromEntries(
  Object.entries(STATES).map(([name, state]) => [name, { ...state, tick: 3 }]),
);
