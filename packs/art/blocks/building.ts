import { DYES, MINERALS, WOODS } from '../materials.ts';
import { child, type Slots } from '../models/model.ts';
import { alongAxis, type Block, children, column, cubeAll, pillar, place, single } from './block.ts';
import { bars, button, door, fence, fenceGate, pane, pressurePlate, slab, stairs, trapdoor, wall } from './shapes.ts';

function everySide(texture: string): Slots {
  return { bottom: texture, top: texture, side: texture };
}

/** The stairs and slab of a block: `stone_bricks` gives `stone_brick_stairs`. */
function steps(full: string, slots = everySide(full)): Block[] {
  const stem = full.replace(/(?<=brick|tile)s$|_planks$|_block$/, '');
  return [stairs(`${stem}_stairs`, slots), slab(`${stem}_slab`, slots, full)];
}

function woodSet(wood: string): Block[] {
  const planks = `${wood}_planks`;
  return [
    ...[wood, `stripped_${wood}`].flatMap((stem) => [
      pillar(`${stem}_log`, `${stem}_log`, `${stem}_log_top`),
      single(
        `${stem}_wood`,
        child('cube_column', { side: `${stem}_log`, end: `${stem}_log` }),
        alongAxis(`${stem}_wood`),
      ),
    ]),
    cubeAll(planks),
    ...steps(planks),
    fence(`${wood}_fence`, planks),
    fenceGate(`${wood}_fence_gate`, planks),
    door(`${wood}_door`),
    trapdoor(`${wood}_trapdoor`),
    button(`${wood}_button`, planks),
    pressurePlate(`${wood}_pressure_plate`, planks),
    single(`${wood}_leaves`, child('leaves', { all: `${wood}_leaves` })),
  ];
}

function sandstoneSet(name: string): Block[] {
  const top = `${name}_top`;
  const slots = { bottom: `${name}_bottom`, top, side: name };
  return [
    single(name, child('cube_bottom_top', slots)),
    ...steps(name, slots),
    wall(`${name}_wall`, name),
    column(`chiseled_${name}`, `chiseled_${name}`, top),
    column(`cut_${name}`, `cut_${name}`, top),
    slab(`cut_${name}_slab`, { bottom: top, top, side: `cut_${name}` }, `cut_${name}`),
    cubeAll(`smooth_${name}`, top),
    ...steps(`smooth_${name}`, everySide(top)),
  ];
}

function smoothStoneSlab(): Block {
  const [end, side, double] = ['smooth_stone', 'smooth_stone_slab_side', 'smooth_stone_slab_double'];
  const block = slab('smooth_stone_slab', { bottom: end, top: end, side }, double);
  return { ...block, models: { ...block.models, [double]: child('cube_column', { end, side }) } };
}

const STONE: Block = {
  name: 'stone',
  blockstate: { variants: { '': [0, 180].flatMap((y) => [place('stone', { y }), place('stone_mirrored', { y })]) } },
  models: children('stone', { '': 'cube_all', _mirrored: 'cube_mirrored_all' }, { all: 'stone' }),
};

const WITH_WALLS = `cobblestone mossy_cobblestone stone_bricks mossy_stone_bricks granite diorite andesite
  cobbled_deepslate polished_deepslate deepslate_bricks deepslate_tiles tuff polished_tuff tuff_bricks bricks mud_bricks
  nether_bricks red_nether_bricks end_stone_bricks prismarine polished_blackstone polished_blackstone_bricks`.split(
  /\s+/,
);

const WITH_STEPS =
  'polished_granite polished_diorite polished_andesite prismarine_bricks dark_prismarine purpur_block'.split(' ');

const PLAIN = `smooth_stone cracked_stone_bricks chiseled_stone_bricks cracked_deepslate_bricks cracked_deepslate_tiles
  chiseled_deepslate calcite end_stone netherrack obsidian bedrock packed_mud quartz_bricks amethyst_block terracotta
  raw_iron_block raw_copper_block raw_gold_block glass`.split(/\s+/);

export const BUILDING_BLOCKS: readonly Block[] = [
  ...Object.keys(WOODS).flatMap(woodSet),
  STONE,
  ...steps('stone'),
  button('stone_button', 'stone'),
  pressurePlate('stone_pressure_plate', 'stone'),
  smoothStoneSlab(),
  single('deepslate', child('cube_column', { side: 'deepslate', end: 'deepslate_top' }), alongAxis('deepslate')),
  ...[...WITH_WALLS, ...WITH_STEPS, ...PLAIN].map((name) => cubeAll(name)),
  ...[...WITH_WALLS, ...WITH_STEPS].flatMap((name) => steps(name)),
  ...WITH_WALLS.map((name) => wall(`${name.replace(/s$/, '')}_wall`, name)),
  fence('nether_brick_fence', 'nether_bricks'),
  ...['sandstone', 'red_sandstone'].flatMap(sandstoneSet),
  column('blackstone', 'blackstone', 'blackstone_top'),
  ...steps('blackstone', { ...everySide('blackstone_top'), side: 'blackstone' }),
  wall('blackstone_wall', 'blackstone'),
  column('quartz_block', 'quartz_block_side', 'quartz_block_top'),
  ...steps('quartz_block', { ...everySide('quartz_block_top'), side: 'quartz_block_side' }),
  pillar('quartz_pillar', 'quartz_pillar_side', 'quartz_pillar_top'),
  ...Object.keys(MINERALS).flatMap((mineral) =>
    [`${mineral}_ore`, `deepslate_${mineral}_ore`, `${mineral}_block`].map((name) => cubeAll(name)),
  ),
  pane('glass'),
  bars('iron_bars'),
  door('iron_door'),
  trapdoor('iron_trapdoor'),
  ...Object.keys(DYES).flatMap((dye) => [
    ...['wool', 'concrete', 'concrete_powder', 'terracotta', 'stained_glass'].map((kind) => cubeAll(`${dye}_${kind}`)),
    single(`${dye}_carpet`, child('carpet', { wool: `${dye}_wool` })),
    pane(`${dye}_stained_glass`),
  ]),
];
