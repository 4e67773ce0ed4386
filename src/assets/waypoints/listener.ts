import { fileIdOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { loadFolder } from '../../reload/json-folder.ts';
import { GUI_ATLAS, PENDING_STITCH } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { spriteFiles } from '../atlases/recipe.ts';
import type { AssetListener } from '../listener.ts';
import type { WaypointStyle } from './style.ts';
import { type ParsedStyle, waypointTasks } from './tasks.ts';

const DIRECTORY = 'waypoint_style';
const SPRITES = 'textures/gui/sprites';

export const waypointStylesListener: AssetListener<LayeredMap<WaypointStyle>, typeof waypointTasks> = {
  name: 'waypoint styles',
  needs: [atlasesListener],
  claims: [{ files: `${DIRECTORY}/*.json` }],
  scene(file, styles) {
    for (const [id, { sprites }] of styles) {
      const files = [fileIdOf(id, DIRECTORY, '.json'), ...sprites.map((each) => fileIdOf(each, SPRITES, '.png'))];
      if (!files.includes(file)) continue;
      const step = Math.min(20, Math.floor(170 / sprites.length));
      const locator = sprites.map((sprite, at) => {
        return { name: sprite, sprite, offset: step * (at - (sprites.length >> 1)), color: 0xffffff };
      });
      return { kind: 'screen', name: `hud, waypoint style ${id}`, screen: 'hud', state: { state: { locator } } };
    }
    return undefined;
  },
  tasks: waypointTasks,
  async prepare(context) {
    const styles = await loadFolder<ParsedStyle, typeof waypointTasks>(context, {
      directory: DIRECTORY,
      extension: '.json',
      severity: 'error',
      parse: (files) => context.runOnEach('parseWaypointStyles', files),
    });
    const shapes = await context.shared.get(PENDING_STITCH)[GUI_ATLAS];
    await context.memo('sprites', [styles, shapes], (reader) => {
      for (const id of [...styles.keys()].sort()) {
        const { sprites, lines } = styles.get(id) as ParsedStyle;
        const file = reader.get(fileIdOf(id, DIRECTORY, '.json'));
        for (const [at, sprite] of sprites.entries()) {
          if (!file || shapes.has(sprite)) continue;
          const message = `The gui atlas has no sprite ${sprite}, so the checker shows. Add it under textures/gui/sprites.`;
          const missing = { id: sprite, directory: SPRITES, extension: '.png' };
          reader.report(
            problemAt(file, {
              severity: 'error',
              code: 'waypoint/missing-sprite',
              line: lines[at],
              message,
              missing,
            }),
          );
        }
      }
    });
    return styles;
  },
  references(styles, loaded) {
    const atlas = loaded.valueOf(atlasesListener)[GUI_ATLAS];
    return Array.from(styles, ([id, { sprites }]) => [fileIdOf(id, DIRECTORY, '.json'), spriteFiles(atlas, sprites)]);
  },
};
