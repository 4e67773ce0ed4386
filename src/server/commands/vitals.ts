import type { Step } from '../../commands/forms.ts';
import { type ActiveEffect, ENDLESS } from '../../core/active-effects.ts';
import { Summoned } from '../entities/summoned.ts';
import type { Entity } from '../entity.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import { numberTag } from '../nbt/tags.ts';
import { Player } from '../player.ts';
import { healed, hurt, withEffects } from '../vitals/body.ts';
import { pointsOf, pointsToPass, withLevel, withPoints } from '../vitals/experience.ts';
import { effectsOfMob, healthOf, isLiving, setEffectsOfMob } from '../vitals/mobs.ts';
import { isMortal, respawn } from '../vitals/vitals.ts';
import { describeAll, type Runners } from './context.ts';
import { someEntities, somePlayers } from './select.ts';

const USUAL_SECONDS = 30;
const HURT_TICKS = 10;
const UNSTOPPABLE = ['minecraft:out_of_world', 'minecraft:generic_kill'];
/** What level I takes away. Each further level doubles it. */
const INSTANT_HARM = new Map([
  ['minecraft:instant_health', -4],
  ['minecraft:instant_damage', 6],
]);

type Living = Player | Summoned;

const living = (entities: readonly Entity[]): Living[] =>
  entities.filter((each): each is Living => each instanceof Player || (each instanceof Summoned && isLiving(each)));
const effectsOf = (entity: Living): readonly ActiveEffect[] =>
  entity instanceof Player ? entity.record.body.effects : effectsOfMob(entity);

function setEffects(entity: Living, effects: readonly ActiveEffect[]): void {
  if (entity instanceof Player) entity.change({ body: withEffects(entity.record.body, effects) });
  else setEffectsOfMob(entity, effects);
}

/** A negative amount heals. False if it cannot be harmed. */
function harm(game: Game, entity: Living, amount: number, isUnstoppable = false): boolean {
  if (entity instanceof Player) {
    if (amount > 0 && !isMortal(entity) && !isUnstoppable) return false;
    const { body } = entity.record;
    entity.change({ body: amount < 0 ? healed(body, -amount) : hurt(body, amount) });
    if (entity.record.body.health === 0) respawn(game, entity);
    return true;
  }
  if (amount > 0 && entity.state.data.Invulnerable && !isUnstoppable) return false;
  const { health, maxHealth } = healthOf(entity);
  entity.setField('Health', numberTag('float', Math.min(maxHealth, health - amount)));
  if (amount >= health) game.remove(entity.id);
  else if (amount > 0) entity.setField('HurtTime', numberTag('short', HURT_TICKS));
  return true;
}

/** False if it has that effect already, and stronger or for longer. */
function affect(game: Game, entity: Living, effect: ActiveEffect): boolean {
  const instant = INSTANT_HARM.get(effect.id);
  if (instant) {
    harm(game, entity, instant * 2 ** effect.amplifier);
    return true;
  }
  const lasts = ({ ticks }: ActiveEffect): number => (ticks === ENDLESS ? Infinity : ticks);
  const old = effectsOf(entity).find(({ id }) => id === effect.id);
  if (old && !((effect.amplifier - old.amplifier || lasts(effect) - lasts(old)) > 0)) return false;
  setEffects(entity, [...effectsOf(entity).filter(({ id }) => id !== effect.id), effect]);
  if (entity instanceof Player && effect.id === 'minecraft:absorption') {
    entity.change({ body: { ...entity.record.body, absorption: 4 * (effect.amplifier + 1) } });
  }
  return true;
}

function ticksOf({ mobEffect, seconds, endless }: Step<'effect_give'>): number {
  if (endless) return ENDLESS;
  return mobEffect === 'minecraft:saturation' ? (seconds ?? 1) : (seconds ?? USUAL_SECONDS) * 20;
}

export const VITAL_RUNNERS: Runners<`effect_${'give' | 'clear'}` | `experience_${'add' | 'set' | 'query'}` | 'damage'> =
  {
    effect_give(step, context) {
      const { mobEffect: id, amplifier = 0, enabled: hidden = false } = step;
      const effect = { id, amplifier, ticks: ticksOf(step), hidden };
      const changed = living(someEntities(step.targets, context)).filter((each) => affect(context.game, each, effect));
      if (changed.length === 0) fail('Nothing changed: the target is not alive, or has something stronger');
      return [changed.length, `Gave ${id} to ${describeAll(changed)}`];
    },
    effect_clear({ targets, mobEffect }, context) {
      const goes = ({ id }: ActiveEffect): boolean => id === (mobEffect ?? id);
      const changed = living(someEntities(targets, context)).filter((each) => effectsOf(each).some(goes));
      if (changed.length === 0) fail(`The target has ${mobEffect ? `no ${mobEffect}` : 'no effects'}`);
      for (const each of changed) {
        const kept = effectsOf(each).filter((effect) => !goes(effect));
        setEffects(each, kept);
      }
      return [changed.length, `Took ${mobEffect ?? 'every effect'} from ${describeAll(changed)}`];
    },

    experience_add({ players, value, unit = 'points' }, context) {
      const chosen = somePlayers(players, context);
      for (const player of chosen) {
        const old = player.record.experience;
        player.change({ experience: unit === 'points' ? withPoints(old, value) : withLevel(old, old.level + value) });
      }
      return [chosen.length, `Gave ${value} experience ${unit} to ${describeAll(chosen)}`];
    },
    experience_set({ players, amount, unit = 'points' }, context) {
      const chosen = somePlayers(players, context).filter(
        ({ record }) => unit === 'levels' || amount < pointsToPass(record.experience.level),
      );
      if (chosen.length === 0) fail(`The present level has fewer than ${amount + 1} points`);
      for (const player of chosen) {
        const old = player.record.experience;
        const experience = unit === 'levels' ? withLevel(old, amount) : withPoints({ ...old, progress: 0 }, amount);
        player.change({ experience });
      }
      return [chosen.length, `Set the experience ${unit} of ${describeAll(chosen)} to ${amount}`];
    },
    experience_query({ player, unit }, context) {
      const [{ name, record }] = somePlayers(player, context);
      const value = unit === 'levels' ? record.experience.level : pointsOf(record.experience);
      return [value, `${name} has ${value} experience ${unit}`];
    },

    damage({ target, harm: amount, damageType = 'minecraft:generic', attacker, cause }, context) {
      const [entity] = someEntities(target, context);
      for (const named of [attacker, cause]) if (named) someEntities(named, context);
      if (!living([entity]).some((each) => harm(context.game, each, amount, UNSTOPPABLE.includes(damageType)))) {
        fail(`${entity.name} cannot be hurt${entity instanceof Player ? ': try /gamemode survival' : ''}`);
      }
      return [1, `Dealt ${amount} damage to ${entity.name}`];
    },
  };
