import type { BossBar, Sidebar, TabList } from '../core/hud.ts';
import type { TextComponent } from '../core/text/component.ts';
import type { Game } from './game.ts';
import type { Player } from './player.ts';
import { vitalsOf } from './vitals/vitals.ts';

const MOST_SIDEBAR_ROWS = 15;
const MOST_LISTED = 80;
const DEFAULT_SKINS = { wide: 'wide/steve', slim: 'slim/alex' };

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

function barsOf({ tables }: Game, player: Player): BossBar[] {
  return [...tables.bossbars.rows.values()]
    .filter(({ visible, players }) => visible && players.includes(player.name))
    .map(({ name = '', color, style, value, max }) => ({
      name,
      color,
      style,
      progress: Math.max(0, Math.min(1, value / max || 0)),
    }));
}

function inTeam({ tables }: Game, holder: string, name: TextComponent): TextComponent {
  const team = tables.teams.get(tables.members.get(holder) ?? '');
  return team ? { text: '', ...(team.color && { color: team.color }), extra: [team.prefix, name, team.suffix] } : name;
}

/** In the score's own format, else the objective's, else as digits of `color`. */
function scoreText(
  { scoreboard, tables }: Game,
  holder: string,
  objective: string,
  color: string,
): TextComponent | undefined {
  const value = scoreboard.get(holder, objective);
  const format = scoreboard.lookOf(holder, objective)?.format ?? tables.objectiveLooks.get(objective)?.format;
  if (value === undefined || format?.type === 'blank') return undefined;
  return format?.type === 'fixed' ? format.text : { ...(format?.style ?? { color }), text: String(value) };
}

function sidebarOf(game: Game, player: Player): Sidebar | undefined {
  const { scoreboard, tables } = game;
  const color = tables.teams.get(tables.members.get(player.holder) ?? '')?.color;
  const objective = tables.displays.get(`sidebar.team.${color}`) ?? tables.displays.get('sidebar');
  if (objective === undefined) return undefined;
  const look = tables.objectiveLooks.get(objective);
  const nameOf = (holder: string): TextComponent =>
    (look?.autoUpdates ? game.find(holder)?.name : undefined) ?? scoreboard.lookOf(holder, objective)?.name ?? holder;
  const rows = scoreboard
    .all()
    .filter((score) => score.objective === objective && !score.holder.startsWith('#'))
    .sort((a, b) => b.value - a.value || compare(a.holder.toLowerCase(), b.holder.toLowerCase()))
    .slice(0, MOST_SIDEBAR_ROWS)
    .map(({ holder }) => ({
      name: inTeam(game, holder, nameOf(holder)),
      score: scoreText(game, holder, objective, 'red'),
    }));
  return { title: look?.name ?? objective, rows };
}

function tabListOf(game: Game): TabList {
  const { scoreboard, tables } = game;
  const objective = tables.displays.get('list');
  const spectates = ({ record }: Player): boolean => record.gameMode === 'spectator';
  const teamOf = ({ holder }: Player): string => tables.members.get(holder) ?? '';
  const players = [...game.players]
    .sort(
      (a, b) =>
        Number(spectates(a)) - Number(spectates(b)) ||
        compare(teamOf(a), teamOf(b)) ||
        compare(a.name.toLowerCase(), b.name.toLowerCase()),
    )
    .slice(0, MOST_LISTED)
    .map((player) => ({
      name: inTeam(game, player.holder, player.name),
      spectator: spectates(player),
      ping: 0,
      skin: `minecraft:textures/entity/player/${DEFAULT_SKINS[player.record.model]}.png`,
      ...(objective !== undefined && {
        score: scoreText(game, player.holder, objective, 'yellow'),
        health: scoreboard.get(player.holder, objective),
      }),
    }));
  if (objective === undefined) return { players };
  return { players, scores: tables.objectiveLooks.get(objective)?.renderType ?? 'integer' };
}

/** Keeps each player's HUD up to date. */
export class HudNews {
  readonly #game: Game;
  /** These go up when a boss bar, or what the sidebar or the tab list shows, may have changed. */
  #bars = 0;
  #boards = 0;

  constructor(game: Game) {
    const { bossbars, displays, objectiveLooks, scoreLooks, teams, members, scores } = game.tables;
    this.#game = game;
    bossbars.follow(() => this.#bars++);
    for (const table of [displays, objectiveLooks, scoreLooks, teams, members]) table.follow(() => this.#boards++);
    scores.follow((key) => {
      for (const objective of displays.rows.values()) if (key.startsWith(`${objective} `)) this.#boards++;
    });
  }

  publish(): void {
    const game = this.#game;
    const { data } = game;
    const present = [...game.players].map(({ name, record }) => `${name} ${record.gameMode} ${record.model}`).join();
    for (const player of game.players) {
      const vitals = vitalsOf(game, player);
      player.keepTold('vitals', [JSON.stringify(vitals)], () => ({ type: 'vitals', vitals }));
      player.keepTold('boss_bars', [this.#bars], () => ({ type: 'boss_bars', bars: barsOf(game, player) }));
      player.keepTold('sidebar', [this.#boards], () => ({ type: 'sidebar', sidebar: sidebarOf(game, player) }));
      player.keepTold('tab_list', [this.#boards, present], () => ({ type: 'tab_list', list: tabListOf(game) }));
      player.keepTold('dialog_tags', [data], () => ({
        type: 'dialog_tags',
        tags: Object.fromEntries(data.tags.ids('dialog').map((id) => [id, [...(data.tags.get('dialog', id) ?? [])]])),
      }));
    }
  }
}
