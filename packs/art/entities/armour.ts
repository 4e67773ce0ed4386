import type { WornType } from '../../../src/assets/equipment/asset.ts';
import { MINERALS, STEEL } from '../materials.ts';
import { type Canvas, ink, type Pixel } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';
import { type ModelPainter, type ModelTexel, paintModel } from './model-sheet.ts';
import { isUpright, plain, type Texel } from './sheet.ts';

const MODELS = {
  humanoid: ['armor_head', 'armor_chest', 'armor_feet'],
  humanoid_leggings: ['armor_legs'],
  humanoid_baby: ['baby_armor_head', 'baby_armor_chest', 'baby_armor_legs', 'baby_armor_feet'],
};

/** The first and last row that armour covers on a part. */
function rowsOf({ part, side, x, z }: Texel, type: WornType): readonly [number, number] | undefined {
  if (type === 'humanoid_leggings') return part === 'body' ? [0, 3] : [3, 11];
  if (part === 'hat') return undefined;
  if (part === 'head') return [side === 'front' && x > 0 && x < 7 ? 6 : z < 4 ? 1 : 3, 7];
  if (part === 'body') return [2, Math.abs(x - 3.5) < 2 && side === 'front' ? 10 : 11];
  return part.endsWith('arm') ? [7, 11] : [0, 4];
}

/** `hem` is the number of rows above the piece's lower edge. */
type ArmourPainter = (texel: Texel, hem: number) => Pixel;

/** A baby's armour covers all but its face. */
const babyRowsOf = ({ part, side, y, size }: ModelTexel): readonly [number, number] | undefined =>
  part === 'head' && side !== 'top' && side !== 'back' && y < size[1] - 2 ? undefined : [0, size[1]];

export function paintArmour(type: WornType | 'humanoid_baby', paint: ArmourPainter): Canvas {
  const painter: ModelPainter = (texel) => {
    const rows = type === 'humanoid_baby' ? babyRowsOf(texel) : rowsOf(texel, type);
    return rows && texel.y >= rows[0] && texel.y <= rows[1] ? paint(texel, texel.y - rows[0]) : undefined;
  };
  const [first, ...others] = MODELS[type];
  return others.reduce((sheet, model) => paintModel(model, painter, sheet), paintModel(first, painter));
}

function plate(color: Color): ArmourPainter {
  return (texel, hem) => plain(color, texel, hem === 0 ? -1.4 : hem % 3 === 1 ? 0.7 : hem % 3 === 0 ? -0.5 : 0);
}

export const ARMOUR_PAINTERS: Readonly<Record<string, ArmourPainter>> = {
  leather: (texel, hem) => plain(0xdddddd, texel, hem === 0 ? -1 : 0),
  leather_overlay: (texel, hem) => (hem === 1 && isUpright(texel) ? ink(0x6b4a2e, (texel.x + texel.z) % 2) : undefined),
  chainmail: ({ x, y, z }, hem) => (hem === 0 || (x + y + z) % 2 ? ink(0x9aa0aa, (y % 2) - 0.5) : undefined),
  copper: plate(MINERALS.copper),
  iron: plate(STEEL),
  gold: plate(MINERALS.gold),
  diamond: plate(MINERALS.diamond),
  netherite: plate(0x50464e),
  turtle_scute: (texel) => plain(0x4c9a48, texel, texel.x % 4 === 1 || (texel.y + texel.z) % 4 === 0 ? -1.2 : 0.3),
};

/** The colours that trims are painted in, lightest first. */
export const TRIM_BASE: readonly Color[] = [0xe0, 0xc0, 0xa0, 0x80, 0x60, 0x40, 0x20, 0].map((grey) => grey * 0x010101);

export const TRIM_MATERIALS: Readonly<Record<string, Color>> = {
  amethyst: 0xa36be0,
  copper: MINERALS.copper,
  diamond: MINERALS.diamond,
  emerald: MINERALS.emerald,
  gold: MINERALS.gold,
  iron: STEEL,
  lapis: MINERALS.lapis,
  netherite: 0x5c525a,
  quartz: 0xe9e2d6,
  redstone: MINERALS.redstone,
  resin: 0xf08a24,
};

/** Each pattern is a band of three rows, which repeats round the piece. */
const TRIM_BANDS = {
  bolt: '#... .#.# ..#.',
  coast: '##.. ..## ....',
  dune: '.##. #..# ####',
  eye: '.##. #..# .##.',
  flow: '###. #... #.##',
  host: '#..# #### #..#',
  raiser: '.#.. ###. .#..',
  rib: '#### .... ####',
  sentry: '#.#. #### ....',
  shaper: '##.. ##.. ####',
  silence: '#.#. .#.# #.#.',
  snout: '#### #..# ####',
  spire: '.#.. .#.. ###.',
  tide: '..## .#.. ####',
  vex: '#..# .##. ....',
  ward: '#.#. #.#. ####',
  wayfinder: '#... .#.. #...',
  wild: '#..# .#.. ..##',
};

export const TRIM_PAINTERS = Object.entries(TRIM_BANDS).map(([name, band]): [string, ArmourPainter] => {
  const rows = band.split(' ').toReversed();
  return [
    name,
    (texel, hem) => {
      if (!isUpright(texel)) return undefined;
      if (hem === 0) return ink(TRIM_BASE[2]);
      const row = rows[hem - (texel.part === 'body' && texel.y > 3 ? 5 : 2)];
      return row?.[(texel.x + texel.z) % 4] === '#' ? ink(TRIM_BASE[hem % 2]) : undefined;
    },
  ];
});
