import { fontsPreparer } from './fonts/preparer.ts';
import { notificationsPreparer } from './notifications/preparer.ts';
import { splashesPreparer } from './splashes/preparer.ts';
import { warnlistPreparer } from './warnlist/preparer.ts';
import { waypointStylesPreparer } from './waypoints/preparer.ts';

/** For a reload without a GPU. They come after the atlases. */
export const guiPreparers = [
  fontsPreparer,
  warnlistPreparer(),
  notificationsPreparer,
  splashesPreparer,
  waypointStylesPreparer,
] as const;
