import type { Reference } from '../../commands/arguments.ts';
import { isWithin } from '../../commands/numbers.ts';
import type { Holders, Selector, SelectorTest } from '../../commands/selector.ts';
import { isInSet } from '../../data/id-set.ts';
import { testCondition } from '../../data/loot/test-condition.ts';
import { overlap } from '../../world/collision.ts';
import { boxAround } from '../../world/physics.ts';
import { normalView, type Pose } from '../../world/pose.ts';
import { nbtOf } from '../entities/entity-nbt.ts';
import { isDisplay } from '../entities/fields.ts';
import type { Summoned } from '../entities/summoned.ts';
import type { Entity } from '../entity.ts';
import { fail } from '../failure.ts';
import { distance, type Game } from '../game.ts';
import { nbtMatches } from '../nbt/compare.ts';
import { Player } from '../player.ts';
import { lookUp } from './compile.ts';
import type { Context } from './context.ts';

/** Looking at this many entities counts as one command. */
const ENTITIES_A_COMMAND = 32;

/** One that cannot be decided here fails the command, so that neither `if` nor `unless` acts on a guess. */
export function predicateHolds(reference: Reference, game: Game, at: Pose, entity?: Entity): boolean {
  const condition = lookUp(reference, game.data.predicates);
  if (!condition) return false;
  return testCondition(condition, game.lootContext(at, entity)) ?? fail('Not run here: a condition of the predicate');
}

function holds(test: SelectorTest, entity: Entity, origin: Pose, game: Game): boolean {
  const { pose } = entity;
  switch (test.key) {
    case 'type':
      return isInSet(game.data.tags, 'entity_type', [test.value], entity.type);
    case 'name':
      return entity.name === test.value;
    case 'uuid':
      return entity.id === test.value;
    case 'tag':
      return test.value === '' ? entity.tags.length === 0 : entity.tags.includes(test.value);
    case 'team':
      return (game.tables.members.get(entity.holder) ?? '') === test.value;
    case 'nbt':
      return nbtMatches(nbtOf(game, entity, test.pattern.has('Passengers')), test.pattern);
    case 'gamemode':
      return entity instanceof Player && entity.record.gameMode === test.value;
    case 'level':
      return entity instanceof Player && isWithin(entity.record.experience.level, test.range);
    case 'predicate':
      return predicateHolds(test.value, game.in(entity.dimension), pose, entity);
    case 'score':
      return isWithin(game.scoreboard.get(entity.holder, test.objective), test.range);
    case 'distance':
      return isWithin(distance(pose, origin), test.range);
    default: {
      const angle = test.key === 'x_rotation' ? pose.pitch : pose.yaw;
      const [min, max] = [test.range.min, test.range.max].map((end) =>
        Number.isFinite(end) ? normalView(end, 0).yaw : end,
      );
      return min > max ? angle >= min || angle <= max : isWithin(angle, { min, max });
    }
  }
}

/** A display or a marker is a point, and every other entity counts as having a player's size. */
function isInVolume({ dx, dy, dz }: Selector, { x, y, z }: Pose, { pose, type }: Entity): boolean {
  if (dx === undefined && dy === undefined && dz === undefined) return true;
  const low = (at: number, reach = 0): number => at + Math.min(0, reach);
  const high = (at: number, reach = 0): number => at + Math.max(0, reach) + 1;
  const feet = [pose.x, pose.y, pose.z] as const;
  return overlap(isDisplay(type) || type === 'minecraft:marker' ? [...feet, ...feet] : boxAround(feet), [
    low(x, dx),
    low(y, dy),
    low(z, dz),
    high(x, dx),
    high(y, dy),
    high(z, dz),
  ]);
}

/** As few as the indexes can tell. Players come first. */
function candidatesOf({ among, tests }: Selector, { game, entity: self }: Context): Iterable<Entity> {
  if (among === 'self') return self && game.isAlive(self) ? [self] : [];
  if (among === 'players' || tests.some(({ key }) => key === 'gamemode')) return game.players;
  const { entities, players } = game;
  let fewest: ReadonlySet<Summoned> | undefined;
  for (const test of tests) {
    if (test.key === 'uuid') return [game.find(test.value) ?? []].flat();
    if ((test.key !== 'tag' && test.key !== 'type') || test.negated || /^(#|$)/.test(test.value)) continue;
    const group = test.key === 'tag' ? entities.tagged(test.value) : entities.ofType(test.value);
    if (!fewest || group.size < fewest.size) fewest = group;
  }
  return inTurn(players, fewest ?? entities.all());
}

function* inTurn(...groups: Iterable<Entity>[]): Iterable<Entity> {
  for (const group of groups) yield* group;
}

/** As in the game, only such a selector keeps to the dimension in which it is run. */
function namesPlace({ x, y, z, dx, dy, dz, tests }: Selector): boolean {
  return [x, y, z, dx, dy, dz].some((each) => each !== undefined) || tests.some(({ key }) => key === 'distance');
}

export function select(selector: Selector, context: Context): Entity[] {
  const { game, origin: from, budget } = context;
  const { tests, sort, limit, x = from.x, y = from.y, z = from.z } = selector;
  const origin = { ...from, x, y, z };
  const isLocal = selector.among !== 'self' && namesPlace(selector);
  const found: Entity[] = [];
  let seen = 0;
  for (const entity of candidatesOf(selector, context)) {
    seen++;
    const fits =
      (!isLocal || entity.dimension === game.dimension) &&
      isInVolume(selector, origin, entity) &&
      tests.every((test) => holds(test, entity, origin, game) !== ('negated' in test && test.negated === true));
    if (fits && found.push(entity) === limit && sort === 'arbitrary') break;
  }
  budget.spend(Math.floor(seen / ENTITIES_A_COMMAND));
  if (sort === 'arbitrary') return found;
  const rank = ({ pose }: Entity): number =>
    sort === 'random' ? Math.random() : distance(pose, origin) * (sort === 'nearest' ? 1 : -1);
  const ranked = found.map((entity) => ({ entity, rank: rank(entity) })).sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, limit).map(({ entity }) => entity);
}

/** At least one. Without a selector, whoever runs the command. */
export function someEntities(selector: Selector | undefined, context: Context): Entity[] {
  if (!selector) return [context.entity ?? fail('Name a target: this is not run by an entity')];
  const found = select(selector, context);
  if (found.length > 0) return found;
  return fail(
    selector.text.startsWith('@') ? `Nobody matches ${selector.text}` : `No player is called '${selector.text}'`,
  );
}

export function somePlayers(selector: Selector | undefined, context: Context): Player[] {
  const players = someEntities(selector, context).filter((entity) => entity instanceof Player);
  return players.length > 0 ? players : fail('This needs a player');
}

export function someHolders(holders: Holders, context: Context): string[] {
  if (typeof holders !== 'string') return someEntities(holders, context).map(({ holder }) => holder);
  if (holders !== '*') return [holders];
  const all = context.game.scoreboard.holders();
  return all.length > 0 ? all : fail('Nobody has a score');
}
