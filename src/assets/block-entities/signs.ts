import { blockOf, getValue } from '../../core/blocks/registry.ts';
import { textIn } from '../displays/fields.ts';
import { fieldOf, listOf } from '../entities/data-fields.ts';
import { DYE_COLORS } from '../entities/dyes.ts';
import { placing, product } from '../entities/model.ts';
import { builtInPieces, TO_WALL, turnedBy, yawOf } from './blocks.ts';
import type { Looker, SignText } from './look.ts';
import { INTO_BLOCK, UNTURNED } from './models.ts';

/** In the dyes' order. Text has colours of its own. */
const INKS = [
  0xffffff, 0xff681f, 0xff00ff, 0x9ac0cd, 0xffff00, 0xbfff00, 0xff69b4, 0x808080, 0xd3d3d3, 0x00ffff, 0xa020f0,
  0x0000ff, 0x8b4513, 0x00ff00, 0xff0000, 0x000000,
];
const DYES = [...DYE_COLORS.keys()];
const LINES = 4;
const ROUND_BLACK = { outline: 0xf0ebcc, range: Infinity };
const OUTLINE_RANGE = 16;

/** The text's centre and a unit of the font, in pixels. */
const BOARD = { centre: [0, 13.333, 0.747], unit: 1 / 6, lineHeight: 10, widest: 90 } as const;
const HANGING = { centre: [0, 4.88, 1.168], unit: 0.225, lineHeight: 9, widest: 60 } as const;

function darkened(color: number): number {
  return [16, 8, 0].reduce((dark, shift) => dark | ((((color >> shift) & 255) * 0.4) << shift), 0);
}

export const signLook: Looker = ({ state, data }, assets) => {
  const isHanging = blockOf(state).path.endsWith('hanging_sign');
  const { centre, unit, lineHeight, widest } = isHanging ? HANGING : BOARD;
  const isOnWall = !isHanging && getValue(state, 'facing') !== undefined;
  const board = product(INTO_BLOCK, turnedBy(yawOf(state)), placing(UNTURNED, isOnWall ? TO_WALL : UNTURNED));
  const top = [0, centre[1] + (LINES / 2) * lineHeight * unit, centre[2]] as const;
  const texts = ['front_text', 'back_text'].flatMap((name, back): SignText[] => {
    const side = fieldOf(data, name);
    const written = listOf(fieldOf(side, 'messages')).slice(0, LINES);
    const messages = written.map((message) => textIn(message, assets.resourceFormat));
    if (messages.every((message) => message === '')) return [];
    const ink = INKS[DYES.indexOf(String(fieldOf(side, 'color')))] ?? 0;
    const matrix = product(board, turnedBy(180 * back), placing(UNTURNED, top, [unit, -unit, unit]));
    const text = { messages, matrix, lineHeight, widest };
    if (!fieldOf(side, 'has_glowing_text')) return [{ ...text, color: darkened(ink) }];
    return [{ ...text, color: ink, glow: ink ? { outline: darkened(ink), range: OUTLINE_RANGE } : ROUND_BLACK }];
  });
  return { still: builtInPieces(state, undefined, assets), texts };
};
