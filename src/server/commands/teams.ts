import type { Step } from '../../commands/forms.ts';
import type { Holders } from '../../commands/selector.ts';
import { counted } from '../counted.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import type { Row } from '../saves/records.ts';
import { type Context, listed, type Runners } from './context.ts';
import { someEntities, someHolders } from './select.ts';
import { resolveText } from './text.ts';

const NEW_TEAM: Omit<Row<'teams'>, 'displayName'> = {
  prefix: '',
  suffix: '',
  friendlyFire: true,
  seeFriendlyInvisibles: true,
  nametagVisibility: 'always',
  deathMessageVisibility: 'always',
  collisionRule: 'always',
};

function knownTeam(name: string, { tables }: Game): Row<'teams'> {
  return tables.teams.get(name) ?? fail(`Unknown team '${name}'`);
}

function membersOf(name: string, game: Game): string[] {
  knownTeam(name, game);
  return [...game.tables.members.rows].filter(([, team]) => team === name).map(([holder]) => holder);
}

/** Returns how many they were. Undefined takes them out of their teams. */
function assign(holders: readonly string[], team: string | undefined, { tables }: Game): number {
  for (const holder of holders) tables.members.set(holder, team);
  return holders.length;
}

const named = (holders: Holders | undefined, context: Context): string[] =>
  holders === undefined ? [someEntities(undefined, context)[0].holder] : someHolders(holders, context);

function optionOf(step: Step<'team_modify'>, context: Context): [option: string, value: unknown] {
  if (step.teamText) return [step.teamText, resolveText(step.text ?? '', context)];
  if (step.teamFlag) return [step.teamFlag, step.enabled];
  if (step.teamVisibility) return [step.teamVisibility, step.seenBy];
  if (step.collisionRule) return ['collisionRule', step.collisionRule];
  return ['color', step.teamColor === 'reset' ? undefined : step.teamColor];
}

export const TEAM_RUNNERS: Runners<`team_${'add' | 'remove' | 'empty' | 'join' | 'leave' | 'list' | 'modify'}`> = {
  team_add({ team, text = team }, context) {
    const { teams } = context.game.tables;
    if (!/^[\w.+-]+$/.test(team)) fail("A team's name is one word");
    if (teams.get(team)) fail(`There is a team '${team}' already`);
    teams.set(team, { ...NEW_TEAM, displayName: resolveText(text, context) });
    return [teams.rows.size, `Added the team [${team}]`];
  },
  team_remove({ team }, { game }) {
    assign(membersOf(team, game), undefined, game);
    game.tables.teams.set(team, undefined);
    return [game.tables.teams.rows.size, `Removed the team [${team}]`];
  },
  team_empty({ team }, { game }) {
    const count = assign(membersOf(team, game), undefined, game) || fail(`The team [${team}] is empty already`);
    return [count, `Removed ${counted(count, 'member')} from [${team}]`];
  },
  team_join({ team, holders }, context) {
    knownTeam(team, context.game);
    const count = assign(named(holders, context), team, context.game);
    return [count, `Added ${counted(count, 'member')} to [${team}]`];
  },
  team_leave({ holders }, context) {
    const count = assign(named(holders, context), undefined, context.game);
    return [count, `Removed ${counted(count, 'member')} from any team`];
  },
  team_list: ({ team }, { game }) =>
    team === undefined
      ? listed('Teams', [...game.tables.teams.rows.keys()])
      : listed(`Members of [${team}]`, membersOf(team, game)),
  team_modify(step, context) {
    const team = knownTeam(step.team, context.game);
    const [option, value] = optionOf(step, context);
    const isText = step.teamText === 'prefix' || step.teamText === 'suffix';
    if (!isText && Reflect.get(team, option) === value) fail(`Nothing changed: that is the team's ${option} already`);
    context.game.tables.teams.set(step.team, { ...team, [option]: value });
    return [Number(isText), `Changed the ${option} of [${step.team}]`];
  },
};
