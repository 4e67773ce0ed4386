import type { ScreenKind } from '../screens/widgets.ts';
import { ADVANCEMENTS } from './advancements.ts';
import { BOOK } from './book.ts';
import { DIALOG } from './dialog.ts';
import { LISTS } from './lists.ts';
import { MAP } from './map.ts';
import { OPTIONS } from './options.ts';
import { SIGNS } from './sign.ts';
import { PAUSE, TITLE } from './title.ts';
import { TOOLTIP } from './tooltips.ts';

/** The screens that are no containers. */
export const MENU_SCREENS: readonly ScreenKind[] = [
  TOOLTIP,
  BOOK,
  ...SIGNS,
  TITLE,
  PAUSE,
  OPTIONS,
  ADVANCEMENTS,
  MAP,
  DIALOG,
  ...LISTS,
];
