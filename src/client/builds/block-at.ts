import { stateName } from '../../core/blocks/state-names.ts';
import { isInWorld, type Vec3 } from '../../world/coordinates.ts';
import type { Activity } from '../activity.ts';
import type { Game } from '../game.ts';

/** `restitch.blockAt()` */
export async function blockAt({ builds, view }: Game, activity: Activity, place: Vec3): Promise<string> {
  if (place.length !== 3 || !place.every(Number.isFinite)) throw new TypeError('blockAt takes the numbers x, y and z.');
  const at: Vec3 = [Math.floor(place[0]), Math.floor(place[1]), Math.floor(place[2])];
  await builds.started;
  // What was asked for just now is in view only once a frame has it.
  await builds.nextFrame();
  const isAbsent = (): boolean =>
    view.stage.frame()?.world === view.play.world && isInWorld(at) && !view.play.world.chunk(at[0] >> 4, at[2] >> 4);
  if (isAbsent() || builds.loaded()?.opening.get()) await activity.idle();
  const build = builds.inView();
  if (build) return build.blockAt(at);
  if (isAbsent()) throw new Error(`The block at ${at.join(', ')} is beyond the view distance.`);
  const { world, blockEntities } = view.stage.frame() ?? { world: view.play.world };
  return blockEntities?.get(at.join())?.name ?? stateName(world.getState(...at));
}
