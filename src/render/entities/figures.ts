import type { Id } from '../../core/identifier.ts';
import { blockContent, itemContent, textContent } from '../displays/contents.ts';
import { displayFigure } from '../displays/display-figure.ts';
import { droppedFigure, ominousItemFigure } from '../displays/dropped-figures.ts';
import { gliding } from '../displays/gliding.ts';
import { frameFigure, paintingFigure } from '../displays/hung-figures.ts';
import type { Presenter } from './figure.ts';
import { lightningFigure } from './lightning-figure.ts';
import { mobFigure } from './mob-figure.ts';

// Loaded with the first entity, and the table of layouts with it.

/** The types that the table does not draw. */
const PRESENTERS: ReadonlyMap<Id, Presenter> = new Map([
  ['minecraft:block_display', displayFigure(blockContent)],
  ['minecraft:item_display', displayFigure(itemContent)],
  ['minecraft:text_display', displayFigure(textContent)],
  ['minecraft:item_frame', frameFigure],
  ['minecraft:glow_item_frame', frameFigure],
  ['minecraft:painting', paintingFigure],
  ['minecraft:item', droppedFigure],
  ['minecraft:ominous_item_spawner', ominousItemFigure],
  ['minecraft:lightning_bolt', lightningFigure],
]);

const present = gliding((entity, circumstances) => (PRESENTERS.get(entity.type) ?? mobFigure)(entity, circumstances));

export const figureOf: Presenter = (entity, circumstances) => {
  if (!entity.from) return present(entity, circumstances);
  const atStart = { ...circumstances, moment: { ...circumstances.moment, time: 0 }, before: undefined };
  return present({ ...entity, interpolationTick: 0 }, { ...atStart, before: present(entity.from, atStart) });
};
