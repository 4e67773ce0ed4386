import { DYES, MINERALS, SNOW, STEEL, TINTABLE, WOODS } from '../materials.ts';
import type { Color } from '../paint/color.ts';

/** How a creature is coloured. */
export interface Hide {
  readonly main: Color;
  /** Of its mane, wings, snout or markings. */
  readonly second?: Color;
  readonly eyes?: Color;
  readonly marks?: 'patches' | 'stripes' | 'limbs' | 'belly' | 'clothes';
  readonly alpha?: number;
}

export const DARK = 0x26222b;
export const WHITE = 0xf2efe8;
export const BONE = 0xd8d2bd;
export const LEATHER = 0x5b3d28;
const PINK = 0xeba3a0;
const RED = 0xc8342c;
const SKIN = 0xb98462;
const ASHEN = 0x9aa0a0;
const ROTTEN = 0x7fa363;

const hide = (main: Color, second?: Color, marks?: Hide['marks'], eyes?: Color): Hide => ({
  main,
  second,
  marks,
  eyes,
});
const named = (prefix: string, hides: Record<string, Hide>): [string, Hide][] =>
  Object.entries(hides).map(([name, each]) => [prefix + name, each]);
const plainly = (colors: Record<string, Color>, second?: Color): Record<string, Hide> =>
  Object.fromEntries(Object.entries(colors).map(([name, color]) => [name, hide(color, second)]));

const PLANKS = {
  ...Object.fromEntries(Object.entries(WOODS).map(([wood, { planks }]) => [wood, planks])),
  bamboo: 0xc9b552,
  poplar: 0xa39a86,
};

/** By the start of a texture's name. The longest that fits counts. */
const HIDES: readonly (readonly [string, Hide])[] = [
  ...['boat/', 'chest_boat/'].flatMap((folder) => named(folder, plainly(PLANKS, 0xa5742f))),
  ...named('cushion/', plainly(DYES)),
  ...named(
    'axolotl/axolotl_',
    plainly({ lucy: 0xf4b6d2, wild: 0x8a6a48, gold: 0xf2cf4a, cyan: 0xcfeaf2, blue: 0x7f86e0 }, 0xd65a8c),
  ),
  ...named('cat/', {
    cat_black: hide(0x34303a, WHITE, 'limbs', 0x7fc04a),
    cat_all_black: hide(0x26232e, undefined, undefined, 0xf0b030),
    cat_tabby: hide(0x9a7450, 0x5a4230, 'stripes'),
    cat_red: hide(0xe39a44, 0xc4702a, 'stripes'),
    cat_siamese: hide(0xe8dcc4, 0x54423a, 'limbs', 0x3a7fd0),
    cat_british_shorthair: hide(0xa2a6ac),
    cat_calico: hide(WHITE, 0xd98f3c, 'patches'),
    cat_persian: hide(0xf0d3a2),
    cat_ragdoll: hide(WHITE, 0x9a8a7c, 'limbs', 0x3a7fd0),
    cat_white: hide(WHITE),
    cat_jellie: hide(WHITE, 0x6c6e72, 'patches'),
    ocelot: hide(0xecc468, 0x8a5a2a, 'patches'),
  }),
  ...named('chicken/chicken_', plainly({ temperate: WHITE, warm: 0xd9a04e, cold: 0x8e94a6 })),
  ...named(
    'copper_golem/copper_golem',
    plainly({ '': MINERALS.copper, _exposed: 0xa88468, _weathered: 0x6fa07a, _oxidized: 0x4fa88c }),
  ),
  ...named('cow/', {
    cow_temperate: hide(0x6b4630, WHITE, 'patches'),
    cow_cold: hide(0xb5702f, 0xd79a55),
    cow_warm: hide(0x8f3f28, 0x5f2a1c),
    mooshroom_red: hide(0xb02a26, WHITE, 'patches'),
    mooshroom_brown: hide(0x9a6e4c, 0xe0cdb0, 'patches'),
  }),
  ...named('fish/', {
    cod: hide(0xb89c72, 0xe0d4b8, 'belly'),
    pufferfish: hide(0xeab836, 0x4ab0c8),
    salmon: hide(0xb0403a, 0x4f7a62),
    tropical: hide(0xeeeeee),
  }),
  ...named('frog/frog_', plainly({ temperate: 0xc9793c, cold: 0x5f9440, warm: 0xd8d0c0 })),
  ...named('horse/', {
    ...plainly(
      { donkey: 0x8a7a6c, mule: 0x64402a, horse_creamy: 0xc8a064, horse_chestnut: 0xa05a2c, horse_brown: 0x6e4426 },
      0x3a2c24,
    ),
    ...plainly(
      { horse_black: 0x35333c, horse_gray: 0x77777c, horse_darkbrown: 0x44291c, horse_zombie: 0x5f8a52 },
      DARK,
    ),
    horse_white: hide(WHITE, 0xb8b4ac),
    horse_skeleton: hide(BONE, 0x77726a, 'stripes'),
  }),
  ...named('illager/', {
    evoker: hide(ASHEN, 0x33303a, 'clothes'),
    evoker_fangs: hide(0x6a6660, BONE),
    illusioner: hide(ASHEN, 0x2f5aa0, 'clothes'),
    pillager: hide(ASHEN, 0x6a3440, 'clothes'),
    vindicator: hide(ASHEN, 0x3c5560, 'clothes'),
    ravager: hide(0x625e5a, 0x3f3a38, 'limbs'),
    vex: hide(0x9db2c8, 0xdce8f2),
    vex_charging: hide(0x9db2c8, 0xe07a7a, undefined, RED),
  }),
  ...named('llama/llama_', plainly({ creamy: 0xe2cc9c, white: WHITE, brown: 0x7c5436, gray: 0xa8a49e, spit: WHITE })),
  ...named('panda/', {
    '': hide(WHITE, 0x33323a, 'limbs'),
    panda_brown: hide(0xd8c0a0, 0x7a5236, 'limbs'),
    brown: hide(0xd8c0a0, 0x7a5236, 'limbs'),
    panda_aggressive: hide(WHITE, 0x33323a, 'limbs', RED),
  }),
  ...named('parrot/parrot_', {
    red_blue: hide(RED, 0x2f62c8),
    blue: hide(0x3448d0, 0x2634a0),
    green: hide(0x78c832, 0x4a9a2a),
    yellow_blue: hide(0x3cb0e0, 0xf2cf3a),
    grey: hide(0xb0b0b4, 0x7c7c82),
  }),
  ...named('pig/pig_', { temperate: hide(PINK, 0xe08088), warm: hide(0xa85c34, 0x7c4028), cold: hide(0xe2cfb0, PINK) }),
  ...named('rabbit/rabbit_', {
    ...plainly({ brown: 0x8a6a4c, white: WHITE, black: 0x38343c, gold: 0xecd08a, salt: 0xa8957c }),
    white_splotched: hide(WHITE, 0x38343c, 'patches'),
    toast: hide(0x38343c, WHITE, 'patches'),
    caerbannog: hide(WHITE, undefined, undefined, RED),
  }),
  ...named(
    'skeleton/',
    plainly({ skeleton: BONE, bogged: 0xa8b088, parched: 0xcdb888, stray: 0xb8c8c8, wither_skeleton: 0x45434a }),
  ),
  ...named('wolf/wolf', {
    ...plainly({
      '': 0xd8d4d0,
      _ashen: 0x9a9ca6,
      _black: 0x3a363c,
      _chestnut: 0x9a7864,
      _rusty: 0xc0703a,
      _snowy: SNOW,
      _woods: 0x7c6040,
    }),
    _spotted: hide(0xc8924c, 0x3a302c, 'patches'),
    _striped: hide(0xc8a468, 0x5a4430, 'stripes'),
  }),
  ...named('', {
    allay: hide(0x5cd0f2, 0xc8f0fa),
    armadillo: hide(0xb0786c, 0x80524c, 'stripes'),
    armorstand: hide(WOODS.oak.planks, 0x6a6c74),
    bat: hide(0x5a4634, 0x35292a, undefined, WHITE),
    bear: hide(SNOW, 0xc8ccd0),
    bee: hide(0xf0c23c, 0x4a3424, 'stripes'),
    blaze: hide(0xf4b428, 0xd0741c, 'belly'),
    breeze: hide(0x8c86c8, 0x5c5a9c),
    camel: hide(0xdcae62, 0xb8863e),
    'camel/camel_husk': hide(0x7c6a52, 0x54483a),
    creaking: hide(0x5c524c, 0x3c3634, 'patches'),
    creeper: hide(0x5da548, 0x3f7c38, 'patches'),
    dolphin: hide(0x8fa6bc, 0xdde4ea, 'belly'),
    end_crystal: hide(0xc864d8, 0x45434a),
    enderdragon: hide(0x38304a, 0x57506a, undefined, 0xd070f5),
    enderman: hide(0x1e1a24),
    endermite: hide(0x54386c, 0x382848, 'stripes', 0xe060f0),
    fox: hide(0xe07c2c, WHITE, 'belly'),
    'fox/fox_snow': hide(SNOW, 0xc4d0d8, 'belly'),
    ghast: hide(WHITE),
    'ghast/ghast_shooting': hide(WHITE, undefined, undefined, RED),
    goat: hide(0xe8e2d4, 0xb8b0a0),
    guardian: hide(0x5c9a8c, 0xe0803c),
    'guardian/guardian_elder': hide(0xc4c0ac, 0x6a6c94),
    hoglin: hide(0xc4866c, 0x6a4630),
    'hoglin/zoglin': hide(PINK, ROTTEN, 'patches'),
    iron_golem: hide(0xd0c8bc, 0xa8a090, undefined, 0x8a1f1f),
    lead_knot: hide(0xa07c4c),
    minecart: hide(0x8a8e96),
    nautilus: hide(0xecdcc8, 0xb0583c, 'stripes'),
    'nautilus/zombie': hide(0x9aa888, 0x5a6a4c, 'stripes'),
    phantom: hide(0x46548c, 0x34406c),
    piglin: hide(0xd9946f, LEATHER, 'clothes'),
    'piglin/piglin_brute': hide(0xd9946f, 0x35323a, 'clothes'),
    'piglin/zombified': hide(PINK, ROTTEN, 'patches'),
    sheep: hide(0xd0b49c),
    'shulker/spark': hide(0xf4f0d0),
    silverfish: hide(0x8c9096, 0x64686e, 'stripes'),
    slime: hide(0x6fbe5c),
    'slime/magmacube': hide(0x5a1e18, 0xe06a1c, 'patches', 0xf8d040),
    sniffer: hide(0x9c3a2c, 0x3f9468, 'patches'),
    snow_golem: hide(SNOW),
    spider: hide(0x453a36),
    'spider/cave': hide(0x24464e),
    squid: hide(0x3a5470, 0x587490),
    'squid/glow': hide(0x1f8c8c, 0x7cf0c8, 'patches'),
    strider: hide(0xa83a38, 0x5a4a50, 'limbs'),
    'strider/strider_cold': hide(0x7c5a7c, 0x4a4250, 'limbs'),
    'sulfur_cube/sulfur_cube_inner': hide(0xd8b830),
    'sulfur_cube/sulfur_cube_outer': { main: 0xece070, alpha: 150 },
    tadpole: hide(0x6a4c34),
    trident: hide(0x4f8f86),
    turtle: hide(0x4c9a48, 0xc8cc8c, 'limbs'),
    villager: hide(SKIN, 0x6a4a38, 'clothes', 0x2f8a4a),
    wandering_trader: hide(SKIN, 0x3a5a9c, 'clothes', 0x2f8a4a),
    warden: hide(0x14343e, 0x0c222a, 'patches', 0x14343e),
    witch: hide(SKIN, 0x54307c, 'clothes', 0x7c38b0),
    wither: hide(0x3a383e, undefined, undefined, WHITE),
    'wither/wither_invulnerable': hide(0x6c86b8),
    'zombie/drowned': hide(0x5c9c94, 0x6a5a48, 'clothes', 0x7cf0e8),
    'zombie/husk': hide(0x9a8662, 0x5c5040, 'clothes'),
    zombie: hide(ROTTEN, 0x7a6a58, 'clothes', 0x8a1f1f),
    projectiles: hide(0x9a7444, STEEL),
    'projectiles/arrow_spectral': hide(MINERALS.gold, WHITE),
    'projectiles/arrow_tipped': hide(0x9a7444, TINTABLE),
  }),
];

export function hideOf(texture: string): Hide {
  const fitting = HIDES.filter(([start]) => texture.startsWith(start)).sort(([a], [b]) => b.length - a.length);
  if (fitting.length === 0) throw new Error(`No colours are given for ${texture}.`);
  return { ...fitting[0][1], ...(/_angry/.test(texture) && { eyes: RED }) };
}
