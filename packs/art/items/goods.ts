import type { Canvas } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { DIAMOND, METALS, SHEARS, WOOD } from './gear.ts';

/** Rows of a drawing that is not as tall as the image, centred in it. */
function drawn(rows: string, ...colors: Color[]): Canvas {
  const spare = 16 - rows.trim().split(/\s+/).length;
  const blank = (count: number): string => ' ................ '.repeat(count);
  return grid(blank(Math.ceil(spare / 2)) + rows + blank(Math.floor(spare / 2)), ...colors);
}

const INGOT = `
  .........111.... ......11166611.. ...111666555561. .11666555555441. 166555555444321. 145555444332221. 134444332222211. 13333222221111..
  .133222111...... ..11111.........`;
const LUMP = `
  ......1111...... ....1166541..... ...16655443111.. ..1655443245431. ..1544432554331. .15443334443321. .14332544433221. .13325543332211.
  ..122443322211.. ...1133222111... .....11111......`;
const GEM = `
  ....11111111.... ...1666554431... ..166655443321.. .16655544433221. .14444666333221. ..144455533221.. ...1445553221... ....14455321....
  .....144321..... ......1431...... .......11.......`;
const SHARD = `
  .........11..... .......11651.... ......166541.... .....1665431.... ....16654431.... ....165443321... ...1654433221... ...1544332221...
  ...144332221.... ....1332221..... .....11221...... .......11.......`;
const HEAP = `
  .......11....... ......1651...... .....165441..... ....16544531.... ...1654543431... ..165444434321.. .15445434332321. .13433332322221.
  ..112222222111.. ....1111111.....`;
const BALL = `
  ......1111...... ....11665411.... ...1666554431... ...1665544331... ..155554443321.. ..144444433221.. ...1433333221... ...1332222221...
  ....11222211.... ......1111......`;
const DIAL = `
  ......1111...... ....11544311.... ...15eeeeeA31... ...15eeeeDe31... ..14eeeeDeee21.. ..14eee1eeee21.. ...13e1eeee21... ...13eeeeee21...
  ....11222211.... ......1111......`;
const LEAF_OF_PAPER = `
  ...1111111111... ...1555555541... ...15dd444441... ...15ddd44d41... ...154d444d41... ...15444dd441... ...154444dd41... ...15d4444441...
  ...1433333331... ...1111111111...`;
const SEAT = `
  ..11........11.. .1651......1541. .16541111115431. .15444444444321. ..133344443221.. ...1111331111... ......1331...... ......bddb......
  .....bd..db..... .....bbbbbb.....`;
const POT = `
  ......bbbb...... .....bfeedb..... ......bddb...... ....11AAAA11.... ...1665544331... ..166554443321.. ..165444443321.. ..154444433321..
  ..144443333221.. ...1333332221... ....11111111....`;
const APPLE = `
  ........b.BB.... .......bdBFEB... ...111.bcBBB.... ..165411c14431.. .16654443444331. .16544444444321. .15444444443321. .14444444433321.
  .13444443333221. ..133333333221.. ...1232112221... ....111..111....`;
const CARROT = `
  ..........b..b.. .........beb.eb. .........bebeb.. .......111ddbbe. ......16541dddb. .....1654431bb.. ....16524331.... ....1544321.....
  ...1542331...... ...144211....... ..15311......... ..131........... ..11............`;
const TUBER = `
  ........11111... .....1116655411. ...116655424431. ..1665444444331. .16524444443321. .1544444243321.. .144443333221... ..1332322211....
  ...1111111......`;
const LOAF = `
  ........111111.. .....11165544411 ...116f544f44331 ..1654f444f43321 .16f444f44433221 154f444f4332221. 1444f443332211.. 1344333222111...
  .133222111...... ..11111.........`;
const MELON = `
  ............1bb. ...........15Edb ..........154Edb .........15A4Edb ........15444Edb .......15444Edcb ......154A43Edb. .....154443Edcb.
  ....15A433Edcb.. ..1154433Eddb... .bEEEEEEEdcb.... ..bddddddbb..... ...bbbbbb.......`;
const STEAK = `
  ......111111.... ....11fffeee11.. ...1f55444444d1. ..1f54454443321. ..1e54444e43321. .1f5444ee433221. .1e444433332221. .1d44333222211..
  ..1d3322111..... ...11111........`;
const SEEDS = `
  .......51....... ...51..41...51.. ...41.......41.. ......51........ .51...41..51.... .41.......41.... ....51.......51. ....41..51...41.
  ........41......`;
const STICK = `
  ............11.. ...........1541. ..........1541.. .........1531... ........1541.... .......1541..... ......1531...... .....1541.......
  ....1531........ ...1541......... ..1431.......... ..111...........`;
const ARROW = `
  ...........bbbb. ..........bffeb. ...........bedb. ..........141cb. .........141.b.. ........141..... .......141...... ......141.......
  ...BB141........ ..BFF41......... .BFF4EB......... .BB4EEB......... ..1BEB.......... ...BB...........`;
const STRING = `
  .....4555....... ...55....54..... ..5...454..4.... ..4..5...4.3.... ..4..4..3..3.... ...3..33..3..... ....33...3...45. ......332...4...
  .........333....`;
const BOOK = `
  ...1111111111... ..125554444431.. ..124444444431.. ..1244AAAA4431.. ..1244A44A4431.. ..1244AAAA4431.. ..124444444431.. ..124444444331..
  ..123333333331.. ..12bbbbbbbbb1.. ..12fffffeeee... ...11111111111..`;

const LEAF = 0x4f9a38;

const DYES = {
  white: 0xe6e9ea,
  orange: 0xe8801f,
  magenta: 0xc04fb8,
  light_blue: 0x52b2dc,
  yellow: 0xf0cd3a,
  lime: 0x80c22a,
  pink: 0xee92b0,
  gray: 0x565e62,
  light_gray: 0x9d9d97,
  cyan: 0x1f9498,
  purple: 0x8638b4,
  blue: 0x3d4bb0,
  brown: 0x80552f,
  green: 0x5a7a20,
  red: 0xb4332c,
  black: 0x2c2c34,
};

function each(
  colors: Readonly<Record<string, Color>>,
  name: (key: string) => string,
  draw: (color: Color) => Canvas,
): Record<string, Canvas> {
  return Object.fromEntries(Object.entries(colors).map(([key, color]) => [name(key), draw(color)]));
}

const { netherite: _, ...ORES } = METALS;

/** Flat items with one layer each. */
export const GOODS: Readonly<Record<string, Canvas>> = {
  ...each(
    METALS,
    (metal) => `${metal}_ingot`,
    (color) => drawn(INGOT, color),
  ),
  ...each(
    ORES,
    (metal) => `raw_${metal}`,
    (color) => drawn(LUMP, color),
  ),
  ...each(
    DYES,
    (dye) => `${dye}_dye`,
    (color) => drawn(POT, color, WOOD, 0xd8cba8),
  ),
  brick: drawn(INGOT, 0xa5533c),
  bundle: drawn(LUMP, 0xa8693a),
  coal: drawn(LUMP, 0x36363e),
  charcoal: drawn(LUMP, 0x40362e),
  diamond: drawn(GEM, DIAMOND),
  emerald: drawn(GEM, 0x36c266),
  flint: drawn(SHARD, 0x4b4d55),
  lapis_lazuli: drawn(SHARD, 0x2f55c0),
  amethyst_shard: drawn(SHARD, 0xa273dc),
  quartz: drawn(SHARD, 0xe2d9cf),
  redstone: drawn(HEAP, 0xc42a22),
  glowstone_dust: drawn(HEAP, 0xefbf58),
  sugar: drawn(HEAP, 0xe8e8ee),
  clay_ball: drawn(BALL, 0x9fa6b6),
  snowball: drawn(BALL, 0xe2edf5),
  egg: drawn(BALL, 0xe2cfa4),
  ender_pearl: drawn(BALL, 0x1f7468),
  ender_eye: drawn(BALL, 0x62a850),
  fire_charge: drawn(BALL, 0xd0601c),
  firework_rocket: drawn(CARROT, 0xc63a2c, 0xe4d8bc),
  experience_bottle: drawn(POT, 0xb0dc4c, WOOD, 0xdce8f0),
  compass: drawn(DIAL, METALS.iron, 0xe4e0d6, 0xc63a2c),
  map: drawn(LEAF_OF_PAPER, 0xe4d8bc, 0xe4d8bc),
  filled_map: drawn(LEAF_OF_PAPER, 0xe4d8bc, LEAF),
  netherite_upgrade_smithing_template: drawn(LEAF_OF_PAPER, 0x6b3a3a, DIAMOND),
  saddle: drawn(SEAT, 0x9a5a30, METALS.iron),
  iron_horse_armor: drawn(SEAT, METALS.iron, 0x9a5a30),
  iron_nautilus_armor: drawn(SEAT, METALS.iron, 0x1f7468),
  creeper_spawn_egg: drawn(BALL, 0x4fae4a),
  potion: drawn(POT, 0x58a0e0, WOOD, 0xdce8f0),
  splash_potion: drawn(POT, 0x4a6ad8, WOOD, 0xdce8f0),
  lingering_potion: drawn(POT, 0xa068d0, WOOD, 0xdce8f0),
  apple: drawn(APPLE, 0xcc3630, WOOD, LEAF),
  golden_apple: drawn(APPLE, METALS.gold, WOOD, LEAF),
  carrot: drawn(CARROT, 0xe8832a, LEAF),
  potato: drawn(TUBER, 0xc9a25c),
  baked_potato: drawn(TUBER, 0xc5822f),
  bread: drawn(LOAF, 0xbb8238, 0xe8cf94),
  melon_slice: drawn(MELON, 0xdb4a44, LEAF, 0xb9cf8a),
  beef: drawn(STEAK, 0xc8484a, 0xe9cfc0),
  cooked_beef: drawn(STEAK, 0x7d4a2c, 0xb98c58),
  wheat_seeds: drawn(SEEDS, 0x7fa843),
  stick: drawn(STICK, WOOD),
  arrow: drawn(ARROW, WOOD, 0x9a9ca2, 0xe4e0d6),
  string: drawn(STRING, 0xdcdcd6),
  book: drawn(BOOK, 0x8c3f30, 0xe6dcc0, 0xf5d976),
  shears: grid(SHEARS, METALS.iron, 0xa8473a, METALS.gold),
};
