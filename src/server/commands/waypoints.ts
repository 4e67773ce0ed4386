import { OVERWORLD } from '../../core/environment.ts';
import type { Waypoint } from '../../protocol/play-state.ts';
import type { Dimension } from '../../world/dimensions.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import type { Row } from '../saves/records.ts';
import { listed, type Reply, type Runners, resolvePlace } from './context.ts';

const SPAWN_NAME = 'spawn';
const PLAIN = { style: 'minecraft:default', color: 0xffffff };
const MOST_WAYPOINTS = 256;

/** The marks, and the spawn unless a mark has taken its name. */
export function waypointsOf({ tables, spawn: { x, y, z } }: Game): (Waypoint & Row<'waypoints'>)[] {
  const marks = new Map<string, Row<'waypoints'>>([[SPAWN_NAME, { x, y, z, ...PLAIN }], ...tables.waypoints.rows]);
  return [...marks].map(([id, mark]) => ({ id, ...mark }));
}

export function waypointsIn(game: Game, wanted: Dimension): Waypoint[] {
  return waypointsOf(game).flatMap(({ dimension = OVERWORLD, ...mark }) => (dimension === wanted ? mark : []));
}

function restyle(game: Game, name: string, changes: Partial<typeof PLAIN>): Reply {
  const { id, ...mark } = waypointsOf(game).find((each) => each.id === name) ?? fail(`There is no waypoint '${name}'`);
  game.tables.waypoints.set(id, { ...mark, ...changes });
  return [1, `Changed the waypoint '${id}'`];
}

export const WAYPOINT_RUNNERS: Runners<`waypoint_${'add' | 'remove' | 'list' | 'color' | 'style'}`> = {
  waypoint_add({ name, location }, context) {
    const {
      tables: { waypoints },
      dimension,
    } = context.game;
    if (waypoints.rows.size >= MOST_WAYPOINTS) fail(`A world holds at most ${MOST_WAYPOINTS} waypoints`);
    waypoints.set(name, { ...PLAIN, ...waypoints.get(name), ...resolvePlace(location, context), dimension });
    return [1, `Set the waypoint '${name}'`];
  },
  waypoint_remove({ mark }, { game: { tables } }) {
    if (!tables.waypoints.get(mark))
      fail(mark === SPAWN_NAME ? 'The spawn is always marked' : `There is no waypoint '${mark}'`);
    tables.waypoints.set(mark, undefined);
    return [1, `Removed the waypoint '${mark}'`];
  },
  waypoint_list: (_, { game }) =>
    listed(
      'Waypoints',
      waypointsOf(game).map(({ id }) => id),
    ),
  waypoint_color: ({ mark, color, hex }, { game }) => restyle(game, mark, { color: color ?? hex ?? PLAIN.color }),
  waypoint_style: ({ mark, style = PLAIN.style }, { game }) => restyle(game, mark, { style }),
};
