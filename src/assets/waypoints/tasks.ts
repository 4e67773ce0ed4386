import { fileIdOf } from '../../core/identifier.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import type { WaypointStyle } from './style.ts';

export interface ParsedStyle extends WaypointStyle {
  /** Of each sprite. */
  readonly lines: readonly number[];
}

export const waypointTasks = {
  parseWaypointStyles: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) =>
      orFault((): { value: ParsedStyle } => {
        const root = JsonCursor.of(readJson(files[0], 'strict'), 'waypoint/invalid');
        const near = root.optional('near_distance')?.integer(1) ?? 128;
        const far = root.optional('far_distance')?.integer() ?? 332;
        if (near >= far) throw root.at('far_distance').fault(`is ${far}, but must be more than the near one, ${near}.`);
        const listed = root.at('sprites').filled().items();
        const sprites = listed.map((sprite) => fileIdOf(sprite.id(), 'hud/locator_bar_dot', ''));
        return { value: { near, far, sprites, lines: listed.map(({ line }) => line) } };
      }),
    ),
};
