import { STATUE_POSES } from '../../../src/assets/block-entities/builders.ts';
import { blockModel, type ModelName } from '../../../src/assets/block-entities/models.ts';
import { specialIn } from '../../../src/assets/block-entities/specials.ts';
import { place } from '../blocks/block.ts';
import { BLOCK_MODELS } from '../blocks/catalogue.ts';
import { ENTITY_BLOCKS } from '../blocks/entities.ts';
import { slab } from '../blocks/fixtures.ts';
import { LOOKS } from '../data/looks.ts';
import { grainAt, type Painter, paintSheet, plain } from '../entities/sheet.ts';
import type { ExtraFiles } from '../extras.ts';
import { DYES, WOODS } from '../materials.ts';
import { type Model, textureSlots } from '../models/model.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import { asTexture } from '../paint/texture.ts';
import { renderTexture, type Style } from '../styles/style.ts';

// Frames, paintings, books, beams, portals and statues.

const FORMAT = 97;
const PAPER = 0xe9dfc0;
const TIDE = 0x6fd8e8;
const COLORS = Object.values(DYES).slice(4);

function paintModel(name: ModelName, painter: Painter): Canvas {
  const { sheet, parts } = blockModel(name);
  const whole = parts.map(({ name: part, boxes }) => [
    part,
    { boxes: boxes.map((box) => ({ ...box, size: box.size.map(Math.round) })) },
  ]);
  return paintSheet({ sheet, parts: Object.fromEntries(whole) }, painter);
}

/** Hills under a sun at the top left, in colours of its own. */
function painting(seed: number, across: number, down: number): Canvas {
  const [width, height] = [16 * across, 16 * down];
  const [sky, hills, sun] = [0, 5, 7].map((step) => COLORS[(seed + step) % COLORS.length]);
  const radius = Math.min(width, height) / 7;
  return new Canvas(width, height)
    .paint((x, y) => {
      if (y > height * (0.65 + 0.1 * Math.sin(seed + x / 5))) return ink(hills, -1);
      return Math.hypot(x - width / 4, y - height / 3.5) < radius ? ink(sun, 3) : ink(sky, 1.5);
    })
    .outline(ink(WOODS.dark_oak.planks));
}

const eye = (isOpen: boolean): Canvas =>
  paintModel('conduit_eye', ({ x, y, inset }) =>
    inset === 0 ? undefined : ink(isOpen && Math.hypot(x - 3.5, y - 3.5) < 2 ? 0xffa030 : 0x23508a, y === 3 ? -2 : 0),
  );
const wind = (): Canvas =>
  paintModel('conduit_wind', ({ x, y, z }) => (y % 8 === 4 && (x + z) % 5 === 0 ? ink(TIDE) : undefined));
const beam = (): Canvas => new Canvas().paint((x, y) => ink(0xf0f0f0, 0.6 * grainAt(x >> 1, y >> 2)));

function images(): Record<string, Canvas> {
  const variants = Object.entries(LOOKS['minecraft/painting_variant']) as [string, { width: number; height: number }][];
  return {
    ...Object.fromEntries(
      variants.map(([name, { width, height }], at) => [`painting/${name}`, painting(at, width, height)]),
    ),
    'painting/back': new Canvas().paint((_, y) => ink(WOODS.oak.planks, y % 4 === 3 ? -1 : 0)),
    'map/map_background': new Canvas().fill(ink(PAPER)).outline(ink(PAPER, -2)),
    'misc/shadow': new Canvas(32).paint((x, y) => (Math.hypot(x - 15.5, y - 15.5) < 15.5 ? ink(0, -3) : undefined)),
    'entity/beacon/beacon_beam': beam(),
    'entity/end_portal/end_gateway_beam': beam(),
    'entity/end_portal/end_portal': new Canvas(64).paint((x, y) =>
      (x * x * 7 + y * y * 13 + x * y * 5 + x + 3 * y) % 61 === 9 ? ink(0xffffff) : ink(0, -3),
    ),
    'entity/conduit/cage': paintModel('conduit_cage', (texel) =>
      texel.inset === 0 ? plain(0xa8916c, texel) : undefined,
    ),
    'entity/conduit/wind': wind(),
    'entity/conduit/wind_vertical': wind(),
    'entity/conduit/open_eye': eye(true),
    'entity/conduit/closed_eye': eye(false),
    'entity/enchantment/enchanting_table_book': paintModel('book', (texel) =>
      texel.part.includes('page') ? ink(PAPER, texel.inset > 0 && texel.y % 2 ? -2.5 : 0) : plain(0x7a3f2a, texel),
    ),
  };
}

/** It faces north. */
function frameModel(rim: string, margin: number): Model {
  const [low, high] = [margin, 16 - margin];
  const elements = [
    slab([low + 1, low + 1, 15.5], [high - 1, high - 1, 16], '#back'),
    ...[low, high - 1].flatMap((at) => [
      slab([low, at, 15], [high, at + 1, 16]),
      slab([at, low + 1, 15], [at + 1, high - 1, 16]),
    ]),
  ];
  return { textures: textureSlots({ particle: rim, back: 'brown_wool' }), elements };
}

function frameFiles(name: string, rim: string): [string, object][] {
  return [
    [`blockstates/${name}.json`, { variants: { 'map=false': place(name), 'map=true': place(`${name}_map`) } }],
    [`models/block/${name}.json`, frameModel(rim, 2)],
    [`models/block/${name}_map.json`, frameModel(rim, 0)],
  ];
}

function statueItem(name: string): [string, object] {
  const poseOf = (pose: string): object => ({
    type: 'special',
    base: 'minecraft:item/template_copper_golem_statue',
    model: { ...specialIn(FORMAT, `minecraft:${name}`), pose },
  });
  const size = 2 / 3;
  const [fallback, ...others] = STATUE_POSES;
  const model = {
    type: 'select',
    property: 'block_state',
    block_state_property: 'copper_golem_pose',
    cases: others.map((pose) => ({ when: pose, model: poseOf(pose) })),
    fallback: poseOf(fallback),
    transformation: {
      translation: [0.5, 0, 0.5],
      left_rotation: [0, 0, 0, 1],
      scale: [size, size, size].map((each) => Number(each.toFixed(3))),
      right_rotation: [0, 0, 0, 1],
    },
  };
  return [`items/${name}.json`, { model }];
}

export async function files(style: Style): Promise<ExtraFiles> {
  const textures = Object.entries(images()).map(async ([name, canvas]) => [
    `textures/${name}.png`,
    await renderTexture(style.ramp, asTexture(canvas)),
  ]);
  const statueBase = { textures: textureSlots({ particle: 'copper_block' }), display: BLOCK_MODELS.block.display };
  const made = [
    ...(await Promise.all(textures)),
    ...frameFiles('item_frame', 'birch_planks'),
    ...frameFiles('glow_item_frame', 'glowstone'),
    ...ENTITY_BLOCKS.filter(({ name }) => name.endsWith('_statue')).map(({ name }) => statueItem(name)),
    ['models/item/template_copper_golem_statue.json', statueBase],
  ];
  return Object.fromEntries(made.map(([path, content]) => [`assets/minecraft/${path}`, content]));
}
