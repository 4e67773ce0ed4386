import { eyeAt } from '../../authoring/builds/build-camera.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import type { Frame } from '../../render/stage.ts';
import type { BuildView } from '../../ui/builds/desk.ts';
import type { Pose } from '../../world/pose.ts';
import type { Parts } from '../features/feature.ts';
import type { Session } from './session.ts';

/** A change of the clock that is no longer than this only keeps it in step with the server's. */
const DRIFT_TICKS = 40;

/**
 * Commands go to the player's own world. What one does to its time, its weather and the player's place is done to the
 * build in view too, as its reply comes. Call the result with each frame of that world.
 */
export function followCommands(
  { view: { play }, launch }: Parts<'view' | 'launch'>,
  shown: () => Session | undefined,
): (played: Frame) => void {
  let last: Frame | undefined;
  let changes: Partial<BuildView> = {};
  let eye: Pose | undefined;

  play.on('time', ({ time }) => {
    const isJump = last && Math.abs(time - (last.day ?? 0) * TICKS_PER_DAY - last.dayTime) > DRIFT_TICKS;
    if (isJump) changes = { ...changes, time: time % TICKS_PER_DAY };
  });
  play.on('weather', ({ weather }) => {
    changes = { ...changes, weather };
  });
  play.on('dimension', ({ dimension }) => {
    if (shown()?.findings.get().dimensions.includes(dimension)) changes = { ...changes, dimension };
  });
  play.on('stance', ({ stance: { pose } }) => {
    const { x, y, z, yaw, pitch } = play.body;
    const isMoved = Math.hypot(pose.x - x, pose.y - y, pose.z - z) > 1 || pose.yaw !== yaw || pose.pitch !== pitch;
    if (isMoved) eye = eyeAt({ ...pose, at: [pose.x, pose.y, pose.z] });
  });
  play.on('reply', () => {
    const [session, to] = [shown(), eye];
    if (session) launch(session.change(changes).then(() => to && session.flyTo(to)));
    [changes, eye] = [{}, undefined];
  });

  return (played) => {
    last = played;
    // No command is under way, so this was the server's own doing.
    if (!play.isAsking) [changes, eye] = [{}, undefined];
  };
}
