import { eyeAt } from '../../authoring/builds/build-camera.ts';
import { type Command, describeSyntaxError, parseCommand } from '../../commands/command.ts';
import type { Form, Step } from '../../commands/forms.ts';
import { OWNER_LEVEL } from '../../commands/levels.ts';
import { CommandSyntaxError, type Grammar } from '../../commands/reader.ts';
import type { Selector } from '../../commands/selector.ts';
import { TICKS_PER_DAY, TIME_MARKERS } from '../../core/day.ts';
import { jsonEquals } from '../../core/item-stack.ts';
import type { Outcome } from '../../protocol/messages.ts';
import { resolvePoint, resolveView, viewTowards } from '../../server/commands/places.ts';
import { WORLD_RADIUS } from '../../world/coordinates.ts';
import { EYE_HEIGHT } from '../../world/pose.ts';
import type { Session } from './session.ts';

type Commanded = Pick<Session, 'view' | 'findings' | 'eye' | 'change' | 'flyTo'>;

/** They are about packs, the chat or sounds, whatever is in view. */
const PASSED_ON: readonly Form[] = [
  'help',
  'list',
  'skin',
  'me',
  'say',
  'tellraw',
  'playsound',
  'stopsound',
  'posteffect',
  'posteffect_clear',
  'posteffect_list',
  'reload',
  'datapack_list',
  'datapack_enable',
  'datapack_disable',
  'datapack_create',
];

const done = (line: string): Outcome => ({ ok: true, output: [line] });
const failed = (line: string): Outcome => ({ ok: false, output: [line] });
const REFUSAL = failed(
  'A build is only looked at: /time, /weather, /tp and /execute in work here. Go back to your world for the rest',
);

/** The camera is a build's only player. */
const isCamera = (targets: Selector | undefined): boolean => targets?.among !== 'entities';

/** Does a typed command to a build's view, so that the hidden world stays as it is. Undefined for one that is the server's. */
export async function runInBuild(text: string, build: Commanded, grammar: Grammar): Promise<Outcome | undefined> {
  let command: Command;
  try {
    command = parseCommand(text, { level: OWNER_LEVEL, grammar, isTyped: true });
  } catch (error) {
    if (error instanceof CommandSyntaxError) return { ok: false, output: describeSyntaxError(text, error) };
    throw error;
  }
  const [clauses, step] = [command.steps.slice(0, -1), command.steps.at(-1)];
  let { dimension } = build.view.get();
  for (const clause of clauses) {
    if (clause.form === 'in') dimension = clause.dimension;
    else if ((clause.form !== 'as' && clause.form !== 'at') || !isCamera(clause.targets)) return REFUSAL;
  }
  if (!step) return REFUSAL;
  if (PASSED_ON.includes(step.form)) return undefined;
  const { dimensions } = build.findings.get();
  if (dimension !== build.view.get().dimension && !dimensions.includes(dimension)) {
    return failed(`This build has no dimension ${dimension}: it has ${dimensions.join(', ')}`);
  }
  if (step.form !== 'teleport') return setView(step, build);
  if (!isCamera(step.targets) || step.destination) return REFUSAL;
  // Coordinates with "~" then count from where that dimension is best seen.
  await build.change({ dimension });
  return teleport(step, build);
}

async function setView(step: Step, build: Commanded): Promise<Outcome> {
  const { time } = build.view.get();
  async function setTime(ticks: number): Promise<Outcome> {
    await build.change({ time: ticks % TICKS_PER_DAY });
    return done(`Set the time of day to ${ticks % TICKS_PER_DAY}`);
  }
  switch (step.form) {
    case 'time_set':
      return setTime(step.time);
    case 'time_add':
      return setTime(time + step.time);
    case 'time_next':
      return setTime(TIME_MARKERS[step.marker]);
    case 'time_query':
      return done(`The time of day is ${time}`);
    case 'time_pause':
    case 'gamerule':
      return { ok: step.form === 'time_pause' || !step.enabled, output: ["A build's clock stands still"] };
    case 'gamemode':
      return { ok: ['creative', 'spectator'].includes(step.gameMode), output: ['In a build you always fly'] };
    case 'weather':
      await build.change({ weather: step.weather });
      return done(`Set the weather to ${step.weather}`);
    default:
      return REFUSAL;
  }
}

function teleport({ location, rotation, facing }: Step<'teleport'>, build: Commanded): Outcome {
  const origin = { ...build.eye, y: build.eye.y - EYE_HEIGHT };
  const at = resolvePoint(location, { origin });
  if (at.some((part) => Math.abs(part) > WORLD_RADIUS)) {
    return failed(`That is outside the world, which ends ${WORLD_RADIUS} blocks from its middle`);
  }
  const turned = facing ? viewTowards(at, resolvePoint(facing, { origin })) : rotation && resolveView(rotation, origin);
  // An orbit goes on, if only the dimension was asked for.
  if (turned || !jsonEquals(at, [origin.x, origin.y, origin.z])) build.flyTo(eyeAt({ ...origin, ...turned, at }));
  return done(`Moved the camera to ${at.map((part) => Number(part.toFixed(2))).join(', ')}`);
}
