import type { Step } from '../../commands/forms.ts';
import { isComplete } from '../../data/advancements/progress.ts';
import type { Dimension } from '../../world/dimensions.ts';
import type { Pose } from '../../world/pose.ts';
import { earnedBy, reward, setCriteria } from '../advancements.ts';
import { counted } from '../counted.ts';
import { type Entity, MOST_TAGS } from '../entity.ts';
import { fail } from '../failure.ts';
import { Player } from '../player.ts';
import { respawn } from '../vitals/vitals.ts';
import { type Context, describeAll, listed, type Reply, type Runners, resolvePlace } from './context.ts';
import { anchorOf, resolvePoint, resolveView, viewTowards } from './places.ts';
import { someEntities, somePlayers } from './select.ts';

function move(
  { game: { riding }, feedback }: Context,
  entities: readonly Entity[],
  arrival: (present: Pose) => Pose,
  dimension: Dimension,
): Reply {
  // Vehicles go first, so that a passenger that is moved with its vehicle is there already, and stays on.
  const ordered = entities.toSorted((a, b) => Number(!riding.vehicleOf(b)) - Number(!riding.vehicleOf(a)));
  const crosses = entities.some((entity) => entity.dimension !== dimension);
  for (const entity of ordered) riding.move(entity, arrival(entity.pose), dimension);
  if (!feedback) return [entities.length];
  const place = anchorOf(entities[0].pose).map((coordinate) => Number(coordinate.toFixed(2)));
  return [
    entities.length,
    `Teleported ${describeAll(entities)} to ${place.join(', ')}${crosses ? ` in ${dimension}` : ''}`,
  ];
}

function teleport(
  { targets, location, rotation, facing, destination, anchor }: Step<'teleport'>,
  context: Context,
): Reply {
  const place = resolvePlace(location, context);
  const lookedAt = destination
    ? anchorOf(someEntities(destination, context)[0].pose, anchor === 'eyes')
    : facing && resolvePoint(facing, context);
  const view = lookedAt
    ? viewTowards([place.x, place.y, place.z], lookedAt)
    : rotation && resolveView(rotation, context.origin);
  return move(
    context,
    someEntities(targets, context),
    (present) => ({ ...present, ...place, ...view }),
    context.game.dimension,
  );
}

function changeAdvancements(
  { grant, players, advancement, message: only }: Step<'advancement'>,
  context: Context,
): Reply {
  const { game } = context;
  const { advancements } = game.data;
  let changed = 0;
  for (const player of somePlayers(players, context)) {
    for (const id of advancement ? [advancement] : advancements.keys()) {
      const found = advancements.get(id) ?? fail(`Unknown advancement ${id}`);
      if (only !== undefined && !found.criteria.has(only)) fail(`${id} has no criterion '${only}'`);
      const named = only === undefined ? [...found.criteria.keys()] : [only];
      const before = earnedBy(game, player)[id] ?? [];
      const after =
        grant === 'grant' ? [...new Set([...before, ...named])] : before.filter((name) => !named.includes(name));
      if (after.length === before.length) continue;
      changed++;
      setCriteria(game, player, id, after);
      if (isComplete(found, after) && !isComplete(found, before)) reward(game, player, id, found);
    }
  }
  if (changed === 0) fail(`There was nothing to ${grant}`);
  return [changed, `${grant === 'grant' ? 'Granted' : 'Revoked'} ${counted(changed, 'advancement')}`];
}

export const ENTITY_RUNNERS: Runners<
  | 'teleport'
  | 'teleport_to'
  | 'rotate'
  | 'mount'
  | 'dismount'
  | 'kill'
  | 'tag'
  | 'tag_list'
  | 'gamemode'
  | 'skin'
  | 'advancement'
> = {
  teleport,
  teleport_to({ targets, destination }, context) {
    const [{ pose, dimension }] = someEntities(destination, context);
    return move(context, someEntities(targets, context), () => pose, dimension);
  },

  rotate({ target, rotation, facing, destination, anchor }, context) {
    const [entity] = someEntities(target, context);
    const lookedAt = destination
      ? anchorOf(someEntities(destination, context)[0].pose, anchor === 'eyes')
      : resolvePoint(facing, context);
    const view = rotation
      ? resolveView(rotation, context.origin)
      : viewTowards(anchorOf(entity.pose, context.fromEyes), lookedAt);
    if (view.yaw !== entity.pose.yaw || view.pitch !== entity.pose.pitch) entity.teleport({ ...entity.pose, ...view });
    return [1, context.feedback && `Rotated ${entity.name}`];
  },

  mount({ target, vehicle: selector }, context) {
    const { riding } = context.game;
    const [[passenger], [vehicle]] = [someEntities(target, context), someEntities(selector, context)];
    const present = riding.vehicleOf(passenger);
    if (present) fail(`${passenger.name} is riding ${present.name} already`);
    if (vehicle instanceof Player) fail('A player cannot be ridden');
    if (vehicle.dimension !== passenger.dimension) fail(`${vehicle.name} is in another dimension`);
    if (riding.stackOn(passenger).has(vehicle)) fail('An entity cannot ride itself, or one of its passengers');
    riding.mount(passenger, vehicle);
    return [1, `${passenger.name} is now riding ${vehicle.name}`];
  },
  dismount({ target }, context) {
    const { riding } = context.game;
    const [passenger] = someEntities(target, context);
    const vehicle = riding.vehicleOf(passenger) ?? fail(`${passenger.name} is riding nothing`);
    riding.dismount(passenger.id);
    return [1, `${passenger.name} is no longer riding ${vehicle.name}`];
  },

  kill({ targets }, context) {
    const { game } = context;
    const entities = someEntities(targets, context);
    for (const entity of entities) {
      if (entity instanceof Player) respawn(game, entity);
      else game.remove(entity.id);
    }
    return [entities.length, `Killed ${describeAll(entities)}`];
  },

  tag({ targets, change, name }, context) {
    const adds = change === 'add';
    const changed = someEntities(targets, context).filter(({ tags }) =>
      adds ? !tags.includes(name) && tags.length < MOST_TAGS : tags.includes(name),
    );
    if (changed.length === 0) fail(adds ? `The tag '${name}' is there already` : `Nobody there has the tag '${name}'`);
    for (const entity of changed)
      entity.tags = adds ? [...entity.tags, name] : entity.tags.filter((tag) => tag !== name);
    return [changed.length, `${adds ? 'Added' : 'Removed'} the tag '${name}' for ${describeAll(changed)}`];
  },
  tag_list: ({ targets }, context) =>
    listed('Tags', [...new Set(someEntities(targets, context).flatMap(({ tags }) => tags))]),

  gamemode({ gameMode, players }, context) {
    const chosen = somePlayers(players, context);
    for (const player of chosen) {
      const { stance } = player.record;
      const flying = gameMode === 'spectator' || (gameMode === 'creative' && stance.flying);
      player.change({ gameMode });
      if (flying !== stance.flying) player.put({ ...stance, flying });
    }
    return [chosen.length, `Set the game mode of ${describeAll(chosen)} to ${gameMode}`];
  },

  skin({ model }, context) {
    const [player] = somePlayers(undefined, context);
    if (model === 'default') {
      player.send({ type: 'default_skin' });
      return [1, 'You are wearing the default skin'];
    }
    player.change({ model });
    return [1, `Your model is now ${model}`];
  },

  advancement: changeAdvancements,
};
