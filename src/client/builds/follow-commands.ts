import { eyeAt } from '../../authoring/builds/build-camera.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import type { Frame } from '../../render/stage.ts';
import type { Parts } from '../features/feature.ts';
import type { Session } from './session.ts';

/** A change of the clock that is no longer than this only keeps it in step with the server's. */
const DRIFT_TICKS = 40;

/**
 * Commands go to the player's own world. What they do to its time, its weather and the player's place is done to the
 * build in view too. Call the result with each frame of that world.
 */
export function followCommands(
  { view: { play }, launch }: Parts<'view' | 'launch'>,
  shown: () => Session | undefined,
): (played: Frame) => void {
  let last: Frame | undefined;
  /** Until then, the server tells of how its world was left. */
  let hasSettled = false;
  const following = (): Session | undefined => (hasSettled ? shown() : undefined);
  play.on('left', () => {
    hasSettled = false;
  });

  /** A stalled page makes the clock jump too, so it counts only if a command's reply follows. */
  let jumpedTo: number | undefined;
  play.on('time', ({ time }) => {
    const isJump = last && Math.abs(time - (last.day ?? 0) * TICKS_PER_DAY - last.dayTime) > DRIFT_TICKS;
    jumpedTo = isJump && following() ? time : undefined;
  });
  play.on('reply', () => {
    if (jumpedTo !== undefined) void following()?.change({ time: jumpedTo % TICKS_PER_DAY });
    jumpedTo = undefined;
  });
  play.on('stance', ({ stance: { pose } }) => {
    const { x, y, z, yaw, pitch } = play.body;
    const isMoved = Math.hypot(pose.x - x, pose.y - y, pose.z - z) > 1 || pose.yaw !== yaw || pose.pitch !== pitch;
    if (isMoved) following()?.flyTo(eyeAt({ ...pose, at: [pose.x, pose.y, pose.z] }));
  });

  return (played) => {
    const [session, { rain = 0, thunder = 0, dimension }] = [following(), played];
    if (session && last) {
      const [rainBefore, thunderBefore] = [last.rain ?? 0, last.thunder ?? 0];
      // Weather comes and goes by degrees.
      if (thunder > thunderBefore) void session.change({ weather: 'thunder' });
      else if (rain < rainBefore) void session.change({ weather: 'clear' });
      else if (rain > rainBefore || thunder < thunderBefore) void session.change({ weather: 'rain' });
      const isThere = dimension !== undefined && session.findings.get().dimensions.includes(dimension);
      if (isThere && dimension !== last.dimension) launch(session.change({ dimension }));
    }
    last = played;
    hasSettled ||= play.settled;
  };
}
