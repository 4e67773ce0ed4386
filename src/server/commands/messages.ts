import { COMMANDS } from '../../commands/forms.ts';
import { OPERATOR_LEVEL } from '../../commands/levels.ts';
import type { Selector } from '../../commands/selector.ts';
import { commandNodes, ROOT } from '../../commands/tree.ts';
import { withBooleanFlags } from '../../core/text/component.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import type { JsonObject } from '../../protocol/play-state.ts';
import { asChat } from '../chat.ts';
import { fail } from '../failure.ts';
import { distance } from '../game.ts';
import type { Player } from '../player.ts';
import { type Context, describeAll, listed, type Reply, type Runners } from './context.ts';
import { anchorOf, resolvePoint } from './places.ts';
import { somePlayers } from './select.ts';
import { resolveMessage, resolveText } from './text.ts';

/** In blocks, at a volume of 1 or less. */
const EARSHOT = 16;
const PARTICLE_SIGHT = { normal: 32, force: 512 };
const MOST_PARTICLES = 16_384;
const MOST_POST_EFFECTS = 16;
const EXECUTE_USAGE =
  'execute <clause>... run <command>, with as, at, on, summon, positioned, rotated, facing, align, anchored, in, if, unless and store';

/** `did` is what the reply says was done; without it there is no reply. */
function sendTo(players: readonly Player[], message: (player: Player) => ServerMessage, did?: string): Reply {
  for (const player of players) player.send(message(player));
  return [players.length, did && `${did} ${describeAll(players)}`];
}

function announce({ game }: Context, text: string): Reply {
  game.broadcast({ type: 'chat', text });
  return [1];
}

function within(
  players: Selector | undefined,
  context: Context,
  reach: number,
  [x, y, z]: readonly number[],
): Player[] {
  const chosen = players ? somePlayers(players, context) : [...context.game.players];
  return chosen.filter(
    ({ pose, dimension }) => dimension === context.game.dimension && distance(pose, { x, y, z }) <= reach,
  );
}

type Forms =
  | 'help'
  | 'list'
  | 'seed'
  | 'me'
  | 'say'
  | 'tellraw'
  | 'title'
  | 'title_end'
  | 'title_times'
  | 'dialog_show'
  | 'dialog_clear'
  | 'playsound'
  | 'stopsound'
  | 'particle'
  | 'posteffect'
  | 'posteffect_clear'
  | 'posteffect_list';

export const MESSAGE_RUNNERS: Runners<Forms> = {
  help({ name }, { permission, game: { extraUsages } }) {
    const nodes = commandNodes({ level: permission, extra: extraUsages });
    const names = nodes[ROOT].next.flatMap((index) => nodes[index].literal ?? []).sort();
    if (name === undefined) return listed('Commands', names);
    const usages = [...Object.values(COMMANDS).flat(), EXECUTE_USAGE, ...extraUsages].filter((usage) =>
      usage.split(' ')[0].split('|').includes(name),
    );
    return names.includes(name)
      ? [usages.length, usages.map((usage) => `/${usage}`)]
      : fail(`There is no command ${name} for you here`);
  },
  list: (_, { game }) =>
    listed(
      'Players',
      [...game.players].map(({ name }) => name),
    ),
  seed: (_, { game }) => [game.save.settings.seed, `The seed is ${game.save.settings.seed}`],
  me({ message }, context) {
    const text = context.permission >= OPERATOR_LEVEL ? resolveMessage(message, context) : asChat(message);
    return announce(context, `* ${context.entity?.name ?? 'Server'} ${text}`);
  },
  say: ({ message }, context) =>
    announce(context, `[${context.entity?.name ?? 'Server'}] ${resolveMessage(message, context)}`),
  tellraw: ({ players, text }, context) =>
    sendTo(somePlayers(players, context), (player) => ({ type: 'chat', text: resolveText(text, context, player) })),

  title: ({ players, titlePart: kind, text }, context) =>
    sendTo(
      somePlayers(players, context),
      (player) => ({ type: 'title', change: { kind, text: resolveText(text, context, player) } }),
      `Set the ${kind} for`,
    ),
  title_end: ({ players, titleEnd: kind }, context) =>
    sendTo(somePlayers(players, context), () => ({ type: 'title', change: { kind } }), 'Cleared the title for'),
  title_times: ({ players, fadeIn, stay, fadeOut }, context) =>
    sendTo(
      somePlayers(players, context),
      () => ({ type: 'title', change: { kind: 'times', fadeIn, stay, fadeOut } }),
      'Set the title times for',
    ),

  dialog_show({ players, dialog: given }, context) {
    const dialog = typeof given === 'string' ? context.game.data.looks.dialog[given] : given.inline;
    if (!dialog) fail(`Unknown dialog ${given}`);
    const message = { type: 'dialog', dialog: withBooleanFlags(dialog) as JsonObject } as const;
    return sendTo(somePlayers(players, context), () => message, 'Showed the dialog to');
  },
  dialog_clear: ({ players }, context) =>
    sendTo(somePlayers(players, context), () => ({ type: 'dialog' }), 'Closed the dialog of'),

  playsound({ sound, channel: source = 'master', players, location, volume = 1, pitch = 1, minVolume = 0 }, context) {
    const position = resolvePoint(location, context);
    const chosen = somePlayers(players, context).filter(({ dimension }) => dimension === context.game.dimension);
    const [x, y, z] = position;
    const isNear = ({ pose }: Player): boolean => distance(pose, { x, y, z }) <= EARSHOT * Math.max(1, volume);
    const hearers = chosen.filter((player) => isNear(player) || minVolume > 0);
    if (hearers.length === 0) fail('The sound is too far away to be heard');
    const heard = (player: Player): ServerMessage => ({
      type: 'sound',
      sound,
      source,
      pitch,
      ...(isNear(player) ? { position, volume } : { position: anchorOf(player.pose, true), volume: minVolume }),
    });
    return sendTo(hearers, heard, `Played ${sound} to`);
  },
  stopsound: ({ players, channel: source, sound }, context) =>
    sendTo(somePlayers(players, context), () => ({ type: 'stop_sound', source, sound }), 'Stopped the sounds of'),

  particle(
    { particle: { id, options }, location, delta, speed = 0, amount = 0, visibility = 'normal', players },
    context,
  ) {
    const position = resolvePoint(location, context);
    const viewers = within(players, context, PARTICLE_SIGHT[visibility], position);
    if (viewers.length === 0) fail('The particles are too far away to be seen');
    const spread = delta ? resolvePoint(delta, context) : ([0, 0, 0] as const);
    const count = Math.min(amount, MOST_PARTICLES);
    return sendTo(
      viewers,
      () => ({ type: 'particles', particle: id, options, position, delta: spread, speed, count }),
      `Showed ${id} to`,
    );
  },

  posteffect({ change, players, effect }, context) {
    const adds = change === 'add';
    const changed = somePlayers(players, context).filter(({ postEffects }) => postEffects.includes(effect) !== adds);
    if (changed.length === 0) fail(`The effect ${effect} is ${adds ? 'on' : 'off'} already`);
    for (const player of changed) {
      const others = player.postEffects.filter((id) => id !== effect);
      player.postEffects = adds ? [...others, effect].slice(-MOST_POST_EFFECTS) : others;
    }
    return [changed.length, `Turned ${effect} ${adds ? 'on' : 'off'} for ${describeAll(changed)}`];
  },
  posteffect_clear({ players }, context) {
    const chosen = somePlayers(players, context);
    for (const player of chosen) player.postEffects = [];
    return [chosen.length, `Cleared the post effects of ${describeAll(chosen)}`];
  },
  posteffect_list: ({ players }, context) => listed('Post effects', somePlayers(players, context)[0].postEffects),
};
