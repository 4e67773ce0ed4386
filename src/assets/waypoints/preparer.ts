import { fileIdOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { loadFolder } from '../../reload/json-folder.ts';
import type { Preparer } from '../../reload/listener.ts';
import { PENDING_STITCH } from '../atlases/atlas.ts';
import type { WaypointStyle } from './style.ts';
import type { ParsedStyle, waypointTasks } from './tasks.ts';

const DIRECTORY = 'waypoint_style';

/** Needs the atlases in the same reload, to tell which sprites are absent. */
export const waypointStylesPreparer: Preparer<LayeredMap<WaypointStyle>, typeof waypointTasks> = {
  name: 'waypoint styles',
  async prepare(context) {
    const styles = await loadFolder<ParsedStyle, typeof waypointTasks>(context, {
      directory: DIRECTORY,
      extension: '.json',
      severity: 'error',
      parse: (files) =>
        context.runOnFiles(
          'parseWaypointStyles',
          files.map((file) => ({ files: [file], params: null })),
        ),
    });
    const shapes = await context.shared.get(PENDING_STITCH)['minecraft:gui'];
    await context.memo('sprites', [styles, shapes], (reader) => {
      for (const id of [...styles.keys()].sort()) {
        const { sprites, lines } = styles.get(id) as ParsedStyle;
        const file = reader.get(fileIdOf(id, DIRECTORY, '.json'));
        for (const [at, sprite] of sprites.entries()) {
          if (!file || shapes.has(sprite)) continue;
          const message = `The gui atlas has no sprite ${sprite}, so the checker shows. Add it under textures/gui/sprites.`;
          reader.report(
            problemAt(file, { severity: 'warning', code: 'waypoint/missing-sprite', line: lines[at], message }),
          );
        }
      }
    });
    return styles;
  },
};
