import type { Id } from '../../core/identifier.ts';
import type { Presenter } from './figure.ts';
import { lightningFigure } from './lightning-figure.ts';
import { mobFigure } from './mob-figure.ts';

// Loaded with the first entity, and the table of layouts with it.

/** The types that the table does not draw. */
const PRESENTERS: ReadonlyMap<Id, Presenter> = new Map([['minecraft:lightning_bolt', lightningFigure]]);

export const figureOf: Presenter = (entity, circumstances) =>
  (PRESENTERS.get(entity.type) ?? mobFigure)(entity, circumstances);
