import type { Grammar } from '../../commands/reader.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import { isCompound, isList, MOST_NBT_DEPTH, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { WORLD_RADIUS } from '../../world/coordinates.ts';
import { normalView, type Pose } from '../../world/pose.ts';
import { type Entity, MOST_TAGS } from '../entity.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import { nbtEquals } from '../nbt/compare.ts';
import { inOlderForm } from '../nbt/older-form.ts';
import { stackIn } from '../nbt/stacks.ts';
import { EMPTY, numberIn, numberList, numbersIn, toInt, withField } from '../nbt/tags.ts';
import type { Row } from '../saves/records.ts';
import { DROPPED_ITEM_TICKS } from './dropped.ts';
import { MOST_ENTITIES } from './entities.ts';
import { defaultsOf, isDisplay, isMob, normalField, withNewEquipment } from './fields.ts';
import { isAt } from './riding.ts';
import type { Summoned } from './summoned.ts';
import { newUuid, uuidIn, uuidTag } from './uuid.ts';

/** These are not kept with the rest of an entity's NBT. */
const APART = new Set(['id', 'Pos', 'Rotation', 'UUID', 'Tags', 'Passengers', 'Team', 'start_interpolation']);
/** Each passenger is a list and a compound deeper. */
const MOST_STACKED = MOST_NBT_DEPTH / 4;

const uuids = new WeakMap<Entity, Nbt>();

/** An entity's NBT as commands read it. Its passengers may be thousands, so they are left out unless `stacked`. */
export function nbtOf(game: Game, entity: Entity, stacked = false, depth = 0): NbtCompound {
  const { x, y, z, yaw, pitch } = entity.pose;
  if (!uuids.has(entity)) uuids.set(entity, uuidTag(entity.id));
  const data = entity
    .fields()
    .set('Pos', numberList('double', [x, y, z]))
    .set('Rotation', numberList('float', [yaw, pitch]))
    .set('UUID', uuids.get(entity) as Nbt);
  if (entity.tags.length > 0) data.set('Tags', entity.tags);
  const riders = stacked && depth < MOST_STACKED ? game.riding.passengersOf(entity) : [];
  const passengers = riders
    .filter(({ type }) => type !== 'minecraft:player')
    .map((rider) => withField(nbtOf(game, rider, true, depth + 1), 'id', rider.type));
  if (passengers.length > 0) data.set('Passengers', passengers);
  const { rules } = game.data.grammar;
  return rules.equipmentNbt
    ? data
    : inOlderForm(data, rules, isMob(entity.type) || entity.type === 'minecraft:armor_stand');
}

function tagsIn(nbt: Nbt | undefined): readonly string[] {
  return [...new Set(isList(nbt) ? nbt.filter((tag) => typeof tag === 'string') : [])].slice(0, MOST_TAGS);
}

/** A row with `given` as its whole NBT. What is still the row's own tag, or a default, needs no second look. */
function rewritten(row: Row<'entities'>, given: NbtCompound, gameTime: number): Row<'entities'> {
  const defaults = defaultsOf(row.type);
  const nbt = new Map<string, Nbt>();
  for (const [key, value] of withNewEquipment(given)) {
    if (APART.has(key) || value === defaults.get(key)) continue;
    const normal = value === row.nbt.get(key) ? value : normalField(key, value);
    if (normal !== undefined) nbt.set(key, normal);
  }
  const tags = given.get('Tags') === row.tags ? row.tags : tagsIn(given.get('Tags'));
  const delay = isDisplay(row.type) ? numberIn(given.get('start_interpolation')) : undefined;
  return { ...row, nbt, tags, ...(delay !== undefined && { interpolation: { setAt: gameTime, delay: toInt(delay) } }) };
}

function viewIn(data: NbtCompound): Pick<Pose, 'yaw' | 'pitch'> {
  const [yaw, pitch] = numbersIn(data.get('Rotation'), 2) ?? [0, 0];
  return normalView(yaw, pitch);
}

function placeIn(data: NbtCompound): Pick<Pose, 'x' | 'y' | 'z'> {
  const [x, y, z] = numbersIn(data.get('Pos'), 3) ?? fail('Pos must be a list of three numbers');
  if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= WORLD_RADIUS) return { x, y, z };
  return fail(`That is outside the world, which ends ${WORLD_RADIUS} blocks from its middle`);
}

function joinNamedTeam({ tables }: Game, { holder }: Entity, data: NbtCompound): void {
  const team = data.get('Team');
  if (typeof team === 'string' && tables.teams.get(team)) tables.members.set(holder, team);
}

/** Takes back what `nbtOf` gave as `before`, after an edit. The UUID and the passengers cannot be changed so. */
export function writeNbt(game: Game, entity: Summoned, before: NbtCompound, data: NbtCompound): void {
  const differs = (key: string): boolean => !nbtEquals(before.get(key), data.get(key));
  const row = rewritten(entity.row, data, game.save.settings.gameTime);
  const moves = differs('Pos') && !game.riding.vehicleOf(entity);
  const turns = differs('Rotation');
  const pose = moves || turns ? { ...row.pose, ...(moves && placeIn(data)), ...(turns && viewIn(data)) } : row.pose;
  const { seatHeight } = entity;
  entity.change({ ...row, pose });
  joinNamedTeam(game, entity, data);
  if (!isAt(pose, row.pose) || seatHeight !== entity.seatHeight) game.riding.seat(entity);
}

interface Arrival {
  readonly id: string;
  readonly type: Id;
  readonly data: NbtCompound;
  readonly vehicle?: string;
}

function arrivalsOf(grammar: Grammar, type: Id, data: NbtCompound, vehicle?: string): Arrival[] {
  if (type === 'minecraft:player') fail('A player cannot be summoned');
  if (type === 'minecraft:item' && !stackIn(data.get('Item'))) fail('An item needs data such as {Item:{id:"stick"}}');
  const id = uuidIn(data.get('UUID')) ?? newUuid();
  const passengers = data.get('Passengers');
  const riders = (isList(passengers) ? passengers : []).filter(isCompound).flatMap((passenger) => {
    const name = passenger.get('id');
    const riderType = typeof name === 'string' ? parseId(name) : undefined;
    // As in the game, a passenger of a type that the version lacks is left out.
    if (!riderType || !grammar.registry('entity_type')?.has(riderType)) return [];
    return arrivalsOf(grammar, grammar.todaysId('entity_type', riderType), passenger, id);
  });
  return [{ id, type, data, vehicle }, ...riders];
}

/** Makes an entity and then its passengers, or fails and makes none. */
export function summon(game: Game, type: Id, place: Pick<Pose, 'x' | 'y' | 'z'>, nbt = EMPTY): Summoned[] {
  const { entities, riding, dimension } = game;
  const { gameTime } = game.save.settings;
  const arrivals = arrivalsOf(game.data.grammar, type, nbt);
  if (arrivals.length > entities.room) fail(`A world holds at most ${MOST_ENTITIES} entities`);
  const ids = new Set<string>();
  for (const { id } of arrivals) {
    if (game.find(id) || ids.has(id)) fail(`There is an entity with the UUID ${id} already`);
    ids.add(id);
  }
  return arrivals.map(({ id, type, data, vehicle }) => {
    const pose = { x: place.x, y: place.y, z: place.z, ...viewIn(data) };
    const lifetime = type === 'minecraft:item' && { until: gameTime + DROPPED_ITEM_TICKS };
    const entity = entities.add(
      id,
      rewritten({ type, pose, dimension, nbt: EMPTY, tags: [], ...lifetime }, data, gameTime),
    );
    joinNamedTeam(game, entity, data);
    if (vehicle) riding.mount(entity, entities.get(vehicle) as Summoned);
    return entity;
  });
}
