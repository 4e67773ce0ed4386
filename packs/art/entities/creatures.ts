import { ink, type Pixel } from '../paint/canvas.ts';
import { BONE, DARK, type Hide, WHITE } from './hides.ts';
import type { ModelPainter, ModelTexel } from './model-sheet.ts';
import { grainAt, isUpright } from './sheet.ts';

const SIDE_EYED = /^(horse|donkey|cod|salmon|tropical|parrot|dolphin|camel|nautilus|zombie_nautilus|sniffer|turtle)/;
/** These have parts for eyes, or none at all. */
const FACELESS = /^(armor_stand|slime|frog|guardian|pufferfish_small|end_crystal|sulfur_cube.*inner)/;
const SECOND_PARTS = /mane|wing|fin$|gills|nose|mouth|spike|base|chest_|_chest|bristle|^back$|rod_|tendril/;
const FIXED_COLORS: readonly (readonly [RegExp, number])[] = [
  [/beak/, 0xe8b040],
  [/red_thing|tongue|red_mushroom|_coral/, 0xc8342c],
  [/horn/, BONE],
  [/eye|^mouth$/, DARK],
];

/** Whether a texel is in an eye: its pupil, or the white beside that. */
export function eyeAt(model: string, { isFace, side, x, y, z, size }: ModelTexel): 'pupil' | 'white' | undefined {
  const [width, height, depth] = size;
  if (!isFace || FACELESS.test(model)) return undefined;
  const thickness = height > 11 ? 2 : 1;
  const row = y - Math.floor(height * (height === 10 && width < 10 ? 0.4 : 0.6));
  if (row < 0 || row >= thickness) return undefined;
  if (SIDE_EYED.test(model) || width < 3) {
    const column = model.includes('nautilus') ? 1 : Math.max(0, depth - 2);
    return (side === 'left' || side === 'right') && z === column ? 'pupil' : undefined;
  }
  const fromEdge = Math.floor(Math.min(x, width - 1 - x) / thickness);
  const pupil = width >= 8 ? 2 : width >= 5 ? 1 : 0;
  if (side !== 'front') return undefined;
  return fromEdge === pupil ? 'pupil' : fromEdge === pupil - 1 ? 'white' : undefined;
}

function isMarked({ marks }: Hide, { part, side, x, y, z, size, isFace }: ModelTexel): boolean {
  const isLimb = /leg|arm|ear|haunch/.test(part);
  const along = size[1] > size[2] ? y : z;
  if (marks === 'limbs') return isLimb;
  if (marks === 'belly') return side === 'bottom' || (isUpright({ side }) && y < size[1] / 4);
  if (marks === 'clothes') return /body|bb_main|leg|shoulder/.test(part) || (/arm/.test(part) && y >= size[1] / 2);
  if (isFace && marks === 'patches' && side === 'front') return false;
  if (marks === 'stripes') return /body|shell|segment|tail/.test(part) && along % 4 < 2 && side !== 'front';
  return marks === 'patches' && grainAt((x + z + size[0]) >> 2, (y + size[2]) >> 2) > 0;
}

/** Glass shows as its frame. */
function glass({ inset }: ModelTexel): Pixel {
  return inset === 0 ? ink(0xe4dcf4) : undefined;
}

/** Flat colours, darker at the foot of each box: a sheet is then a few hundred bytes. */
export function creature(model: string, hide: Hide): ModelPainter {
  const { main, second = main, eyes = DARK, alpha = model === 'slime_outer' ? 140 : 255 } = hide;
  return (texel) => {
    const { part, side, y, size, isOuter } = texel;
    if (isOuter && model !== 'witch') return undefined;
    // These are flat, and would be boards if they were filled.
    if (part.startsWith('cross_') && Math.abs(y + 0.5 - size[1] / 2) > 1 && texel.x > 3) return undefined;
    if (model === 'frog' && size[1] === 0) return undefined;
    if (part.endsWith('_glass')) return glass(texel);
    if (isOuter && part !== 'hat') return part === 'jacket' ? ink(second) : undefined;
    const eye = eyeAt(model, texel);
    if (eye) return ink(eye === 'pupil' ? eyes : WHITE);
    const isEyeball = /eye/.test(part) && size[0] > 1 && size[1] > 1 && !model.startsWith('slime');
    if (isEyeball) return ink(side === 'front' && texel.x === size[0] >> 1 ? DARK : WHITE);
    const fixed = FIXED_COLORS.find(([parts]) => parts.test(part))?.[1];
    if (fixed !== undefined && !(part === 'mouth' && model !== 'slime')) return ink(fixed);
    const isOwnNose = /nose/.test(part) && hide.marks === 'clothes';
    const isSecond = (SECOND_PARTS.test(part) && !isOwnNose) || /^hat/.test(part) || isMarked(hide, texel);
    const isSole = y === 0 && size[1] > 2 && isUpright(texel);
    const isSnout = texel.box > 0 && part === 'head';
    const tone = (isSole ? (/leg/.test(part) ? -2 : -0.7) : 0) - (isOwnNose || isSnout ? 0.8 : 0);
    return ink(isSecond ? second : main, tone, hide.alpha ?? alpha);
  };
}
