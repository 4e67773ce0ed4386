import type { Draw } from '../../assets/gui/painter.ts';
import { screenKind } from '../../assets/gui/screens/screens.ts';
import type { SkyView, Subject } from '../../assets/scene.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import type { Environment } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import { stackOf } from '../../core/item-stack.ts';
import type { TextComponent } from '../../core/text/component.ts';
import { BUILT_IN_BIOMES } from '../../world/biomes.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { RADIANS } from '../../world/pose.ts';
import type { SceneSources } from './find/sources.ts';
import { viewOfBox } from './framing.ts';
import { OUTLOOK, type Setting } from './setting.ts';
import { blocksSetting, entitySetting, itemSetting, type SubjectOf, transformsSetting } from './settings-of-things.ts';

const LAWN = [{ state: 'grass_block', at: [-15, -1, -15], to: [15, -1, 15] }] as const;
const BACKDROP = { blocks: LAWN, viewpoint: OUTLOOK };
/** From hot and dry to cold, where the data has them. */
const BIOMES = ['desert', 'savanna', 'jungle', 'plains', 'forest', 'birch_forest', 'taiga', 'snowy_plains'];
const BIOME_WIDTH = 6;
const CARD_MARGIN = 12;
/** Clear of the toolbar. */
const CARD_TOP = 40;
const LINE_HEIGHT = 11;
const CHECK = 8;

const lookingAt = (yaw: number, pitch: number): Setting => ({ ...BACKDROP, viewpoint: { ...OUTLOOK, yaw, pitch } });

const SKIES: Readonly<Record<SkyView, Setting>> = {
  sun: { ...lookingAt(-90, -32), time: 1500 },
  moon: { ...lookingAt(-90, -32), time: 14_800 },
  stars: { ...lookingAt(180, -25), time: 18_000 },
  clouds: { viewpoint: { centre: [0, 170, 0], distance: 1, yaw: 150, pitch: -25 } },
  rain: { ...BACKDROP, rain: 1 },
  snow: { ...BACKDROP, rain: 1, biome: 'minecraft:snowy_plains' },
  end: { viewpoint: OUTLOOK, blocks: [{ ...LAWN[0], state: 'end_stone' }], dimension: 'minecraft:the_end' },
};

/** Each frame in a grid, and beside them the particle as it moves. */
function particleSetting({ type, frames }: SubjectOf<'particle'>): Setting {
  const columns = Math.ceil(Math.sqrt(frames));
  const rows = Math.ceil(frames / columns);
  const still = Array.from({ length: frames }, (_, frame) => {
    return { type, frame, at: [(frame % columns) + 0.5, rows - Math.floor(frame / columns) - 0.5, 0.5] as const };
  });
  return {
    blocks: [{ state: 'stone', at: [-2, -1, -2], to: [columns + 4, rows + 1, -2] }],
    particles: [...still, { type, at: [columns + 1.8, rows / 2, 0.5] }],
    viewpoint: { centre: [(columns + 2.5) / 2, rows / 2, 0.5], distance: 2.5 + columns * 1.3, yaw: 180, pitch: 0 },
  };
}

function isBiome(id: Id, environment?: Environment): boolean {
  return environment?.biomes[id] !== undefined || BUILT_IN_BIOMES.some(({ name }) => name === id);
}

/** Seen square on, or nearly so from above and below. */
function wallSetting({ blocks, normal: [x, y, z], biomes }: SubjectOf<'wall'>, environment?: Environment): Setting {
  const corner = (pick: typeof Math.min, more: number): Vec3 =>
    blocks.reduce<Vec3>(
      (end, { at }) => [pick(end[0], at[0] + more), pick(end[1], at[1] + more), pick(end[2], at[2] + more)],
      blocks[0].at,
    );
  const angle = y === 0 ? { yaw: Math.atan2(x, -z) / RADIANS, pitch: 0 } : { yaw: 180, pitch: 70 * y };
  const biome = biomes.find((id) => isBiome(id, environment));
  return { blocks, biome, viewpoint: viewOfBox(corner(Math.min, 0), corner(Math.max, 1), angle) };
}

function biomesSetting({ ground, plant }: SubjectOf<'biomes'>, environment?: Environment): Setting {
  const biomes = BIOMES.map((path) => `minecraft:${path}`)
    .filter((id) => isBiome(id, environment))
    .map((biome, at) => ({ biome, fromX: at * BIOME_WIDTH }));
  const width = biomes.length * BIOME_WIDTH;
  const transformation = [2.6, 0, 0, 0, 0, 2.6, 0, 0, 0, 0, 2.6, 0, 0, 0, 0, 1];
  return {
    biome: biomes[0].biome,
    biomes,
    blocks: [
      { state: ground, at: [0, -1, 0], to: [width - 1, -1, 15] },
      { state: plant, at: [0, 0, 0], to: [width - 1, 0, 9] },
    ],
    entities: biomes.map(({ biome, fromX }) => ({
      type: 'minecraft:text_display',
      at: [fromX + BIOME_WIDTH / 2, 2, 0],
      data: { text: { text: biome.replace(/.*:/, '') }, billboard: 'center', transformation },
    })),
    viewpoint: { centre: [width / 2, 0, 7], distance: width * 0.75, yaw: 180, pitch: 40 },
  };
}

/** Terrain of each layer, a fluid, a block entity, a mob, items with and without glint, text, particles and the GUI. */
function samplerSetting({ postEffects }: SubjectOf<'sampler'>): Setting {
  const sword = stackOf('minecraft:diamond_sword', 1, { 'minecraft:enchantment_glint_override': true });
  const row = ['stone', 'oak_leaves', 'glass', 'water', 'chest[facing=south]', 'torch', 'diamond_ore'];
  return {
    hand: sword,
    card(painter) {
      const [x, y] = [painter.centre - 91, painter.height - 22];
      painter.sprite('minecraft:hud/hotbar', x, y, 182, 22);
      painter.item(sword, x + 3, y + 3);
      painter.fill(0x80000000, x, y - 14, 182, 12);
      painter.text(painter.line('Aa Bb 123'), x + 2, y - 12);
    },
    postEffects,
    blocks: [...LAWN, ...row.map((state, at) => ({ state, at: [at - 3, 0, 0] as const }))],
    entities: [
      { type: 'minecraft:zombie', at: [-1.5, 0, -1.5], equipment: { chest: stackOf('minecraft:iron_chestplate') } },
      { type: 'minecraft:text_display', at: [1, 2, -1], data: { text: { text: 'Aa Bb 123' } } },
      { type: 'minecraft:item_display', at: [1, 1.5, 0], data: { item: { ...stackOf('minecraft:apple') } } },
    ],
    particles: [{ type: 'minecraft:flame', at: [3, 1.5, 0] }],
    target: { x: -3, y: 0, z: 0 },
    viewpoint: { centre: [0.5, 1, 0], distance: 7, yaw: 170, pitch: 12 },
  };
}

function textCard(texts: readonly TextComponent[]): Draw {
  return (painter) => {
    painter.fill(0xd0101010, 0, 0, painter.width, painter.height);
    let y = CARD_TOP;
    for (const text of texts) {
      for (const line of y < painter.height ? painter.layout(text, painter.width - 2 * CARD_MARGIN) : []) {
        painter.text(line, CARD_MARGIN, y);
        y += LINE_HEIGHT;
      }
    }
  };
}

/** At a whole number of pixels to a texel if it fits, over a chequer that shows its alpha. */
function flatCard({ file, width, height }: SubjectOf<'flat'>): Draw {
  return (painter) => {
    const room = Math.min(
      (painter.width - 2 * CARD_MARGIN) / width,
      (painter.height - CARD_TOP - CARD_MARGIN) / height,
    );
    const [wide, high] = [width, height].map((side) => side * (Math.floor(room) || room));
    const place = [Math.floor((painter.width - wide) / 2), CARD_TOP, wide, high] as const;
    painter.fill(0xff202020, 0, 0, painter.width, painter.height);
    painter.clipped(place, () => {
      painter.fill(0xff606060, ...place);
      for (let y = 0; y < high; y += CHECK) {
        for (let x = y % (2 * CHECK); x < wide; x += 2 * CHECK)
          painter.fill(0xff808080, place[0] + x, CARD_TOP + y, CHECK, CHECK);
      }
    });
    painter.sheet(file, place, 0, 0, { nominal: [wide, high] });
  };
}

export interface Wishes {
  /** The camera turns to where it shows. */
  readonly file?: Id;
  /** For an item: every display transform, side by side. */
  readonly transforms?: boolean;
  readonly environment?: Environment;
}

export function settingOf(subject: Subject, sources: SceneSources, { file, transforms, environment }: Wishes): Setting {
  switch (subject.kind) {
    case 'blocks':
      return blocksSetting(subject, sources, file);
    case 'wall':
      return wallSetting(subject, environment);
    case 'entity':
      return entitySetting(subject, sources, file);
    case 'item':
      return transforms ? transformsSetting(subject) : itemSetting(subject);
    case 'screen': {
      const { screen: name, state } = subject;
      return { ...BACKDROP, screen: { name, ...(typeof state === 'string' ? screenKind(name).states[state] : state) } };
    }
    case 'sky':
      return {
        ...SKIES[subject.view],
        time: (SKIES[subject.view].time ?? 6000) + (subject.phase ?? 0) * TICKS_PER_DAY,
      };
    case 'particle':
      return particleSetting(subject);
    case 'biomes':
      return biomesSetting(subject, environment);
    case 'sampler':
      return samplerSetting(subject);
    case 'sound':
      return {
        blocks: [{ state: 'note_block', at: [0, 0, 0] }],
        particles: [{ type: 'minecraft:note', at: [0.5, 1.2, 0.5] }],
        viewpoint: viewOfBox([0, 0, 0], [1, 2, 1]),
      };
    case 'text':
      return { viewpoint: OUTLOOK, card: textCard(subject.lines) };
    case 'flat':
      return { viewpoint: OUTLOOK, card: flatCard(subject) };
    case 'none':
      return BACKDROP;
  }
}
