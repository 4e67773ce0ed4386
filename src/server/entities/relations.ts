import type { Step } from '../../commands/forms.ts';
import { pathOf } from '../../core/identifier.ts';
import type { Entity } from '../entity.ts';
import type { Game } from '../game.ts';
import { fieldIn } from '../nbt/tags.ts';
import { isMob } from './fields.ts';
import { uuidIn } from './uuid.ts';

/** With no AI or combat, these are only what the NBT says: the fields, or `field.inner`, that may hold the UUID. */
const FIELDS = {
  attacker: ['attack.player', 'last_hurt_by_mob'],
  target: ['interaction.player', 'angry_at', 'AngryAt'],
  leasher: ['leash.UUID', 'Leash.UUID'],
  owner: ['Owner'],
  origin: ['Thrower', 'Owner', 'owner'],
};

/** Its first passenger, if that one steers. */
function controllerOf(vehicle: Entity, [first]: readonly Entity[]): Entity[] {
  if (!first) return [];
  const isPlayer = first.type === 'minecraft:player';
  if (/_(boat|raft)$/.test(pathOf(vehicle.type))) return isPlayer || isMob(first.type) ? [first] : [];
  return isMob(vehicle.type) && (isPlayer ? vehicle.equipment.saddle : isMob(first.type)) ? [first] : [];
}

/** Whom `execute on` leads to. */
export function relatedTo(game: Game, entity: Entity, relation: Step<'on'>['relation']): Entity[] {
  if (relation === 'passengers') return game.riding.passengersOf(entity);
  if (relation === 'controller') return controllerOf(entity, game.riding.passengersOf(entity));
  if (relation === 'vehicle') return [game.riding.vehicleOf(entity) ?? []].flat();
  // A mob's `Owner` tamed it, and anything else's made it. An item's may only pick it up.
  const isOwnersRelation = entity.type !== 'minecraft:item' && isMob(entity.type) === (relation === 'owner');
  const fields = entity.fields();
  const found = FIELDS[relation].flatMap((path) => {
    const [key, inner] = path.split('.');
    const id = uuidIn(inner ? fieldIn(fields.get(key), inner) : fields.get(key));
    return (id && (key !== 'Owner' || isOwnersRelation) && game.find(id)) || [];
  });
  return found.slice(0, 1);
}
