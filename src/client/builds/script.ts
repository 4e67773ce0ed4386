import { TICKS_PER_DAY } from '../../core/day.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import { WEATHERS } from '../../core/weather.ts';
import type { BuildInfo } from '../../formats/builds/build.ts';
import type { BuildView } from '../../ui/builds/desk.ts';
import type { Pose } from '../../world/pose.ts';
import type { Activity } from '../activity.ts';
import type { Game } from '../game.ts';
import type { Session } from './session.ts';

/** Null undoes an earlier wish. */
export interface BuildWishes extends Partial<Pick<BuildView, 'dimension' | 'weather' | 'time'>> {
  readonly biome?: Id | null;
  readonly cut?: number | null;
  readonly tick?: number | null;
  /** The eye. */
  readonly camera?: Pose;
}

export interface BuildReport extends Pick<BuildInfo, 'name' | 'format' | 'size'> {
  readonly dimension: Id;
  readonly dimensions: readonly Id[];
  /** How many there are of each block that the game lacks. */
  readonly unknown: Readonly<Record<Id, number>>;
  readonly faults: readonly string[];
}

function oneOf<Name extends string>(key: string, given: unknown, names: readonly Name[], id?: Id): Name {
  const name = names.find((each) => each === (id ?? given));
  if (name === undefined) throw new TypeError(`'${given}' is no ${key} of this build: use ${names.join(', ')}.`);
  return name;
}

function whole(key: string, given: number, least = -Infinity): number {
  if (Number.isSafeInteger(given) && given >= least) return given;
  throw new TypeError(`${key} is a whole number${least === 0 ? ' from 0' : ''}.`);
}

/** Does all that a script asks, or throws and does none of it. */
async function grant(session: Session, wishes: BuildWishes): Promise<void> {
  const { dimension, biome, weather, time, cut, tick, camera } = wishes;
  const { dimensions, biomes } = session.findings.get();
  const changes: { -readonly [Key in keyof BuildView]?: BuildView[Key] } = {};
  if (dimension !== undefined) changes.dimension = oneOf('dimension', dimension, dimensions, parseId(dimension));
  if (biome !== undefined) changes.biome = biome === null ? undefined : oneOf('biome', biome, biomes, parseId(biome));
  if (weather !== undefined) changes.weather = oneOf('weather', weather, WEATHERS);
  if (time !== undefined) changes.time = whole('time', time, 0) % TICKS_PER_DAY;
  if (cut !== undefined) changes.cut = cut === null ? undefined : whole('cut', cut);
  if (tick !== undefined) changes.tick = tick === null ? undefined : whole('tick', tick, 0);
  if (camera && ![camera.x, camera.y, camera.z, camera.yaw, camera.pitch].every(Number.isFinite)) {
    throw new TypeError('camera has the numbers x, y, z, yaw and pitch.');
  }
  await session.change(changes);
  if (camera) session.flyTo(camera);
}

function reportOf({ info: { name, format, size }, view, findings }: Session): BuildReport {
  const { dimensions, unknown, faults } = findings.get();
  const counts = Object.fromEntries(unknown.map(({ block, count }) => [block, count]));
  return { name, format, size, dimension: view.get().dimension, dimensions, unknown: counts, faults };
}

export async function viewBuild({ builds }: Game, activity: Activity, wishes?: BuildWishes): Promise<BuildReport> {
  await activity.idle();
  const session = builds.loaded()?.shown.get();
  if (!session) throw new Error(builds.loaded()?.refusal ?? 'No build is open.');
  await activity.track(grant(session, wishes ?? {}));
  await activity.idle();
  return reportOf(session);
}
