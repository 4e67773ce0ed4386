import { WORLD_RADIUS } from '../../world/coordinates.ts';
import type { Dimension } from '../../world/dimensions.ts';
import type { Pose } from '../../world/pose.ts';
import type { Entity } from '../entity.ts';
import type { Row } from '../saves/records.ts';
import type { Table } from '../saves/table.ts';
import { Groups } from './groups.ts';

export const isAt = (a: Pose, b: Pose): boolean => a.x === b.x && a.y === b.y && a.z === b.z;

/** Who rides what. A passenger is always at its seat, and keeps its own facing. */
export class Riding {
  readonly #riders: Table<Row<'riders'>>;
  readonly #find: (id: string) => Entity | undefined;
  readonly #passengers = new Groups<string>();
  #mounted = 0;

  constructor(riders: Table<Row<'riders'>>, find: (id: string) => Entity | undefined) {
    this.#riders = riders;
    this.#find = find;
    riders.follow((id, row, before) => {
      if (before) this.#passengers.delete(before.vehicle, id);
      if (row) this.#passengers.add(row.vehicle, id);
      this.#mounted = Math.max(this.#mounted, row?.order ?? 0);
    });
  }

  vehicleOf({ id }: Entity): Entity | undefined {
    const row = this.#riders.get(id);
    return row && this.#find(row.vehicle);
  }

  /** In the order in which they mounted. */
  passengersOf({ id }: Entity): Entity[] {
    const order = (rider: string): number => this.#riders.get(rider)?.order ?? 0;
    const riders = [...this.#passengers.get(id)].sort((a, b) => order(a) - order(b));
    return riders.flatMap((rider) => this.#find(rider) ?? []);
  }

  /** An entity, its passengers, theirs and so on, each after its vehicle. */
  stackOn(entity: Entity): Set<Entity> {
    const stack = new Set([entity]);
    for (const each of stack) for (const passenger of this.passengersOf(each)) stack.add(passenger);
    return stack;
  }

  mount(passenger: Entity, vehicle: Entity): void {
    this.#riders.set(passenger.id, { vehicle: vehicle.id, order: this.#mounted + 1 });
    this.seat(passenger);
  }

  dismount(id: string): void {
    this.#riders.set(id, undefined);
  }

  /** For an entity that is gone: its passengers stay where they are. */
  forget(id: string): void {
    for (const rider of [id, ...this.#passengers.get(id)]) this.dismount(rider);
  }

  /** Moves an entity with its passengers. A passenger dismounts, unless it only turns. */
  move(entity: Entity, pose: Pose, dimension: Dimension): void {
    const stays = isAt(entity.pose, pose) && entity.dimension === dimension;
    if (!stays) this.dismount(entity.id);
    entity.teleport(pose, dimension);
    if (!stays) this.seat(entity);
  }

  /** Puts an entity, and all that ride it, where their vehicles hold them. */
  seat(entity: Entity): void {
    for (const each of this.#passengers.get(entity.id).size > 0 ? this.stackOn(entity) : [entity]) {
      const vehicle = this.vehicleOf(each);
      if (!vehicle) continue;
      const { x, y, z } = vehicle.pose;
      const seat = { ...each.pose, x, y: Math.max(-WORLD_RADIUS, Math.min(WORLD_RADIUS, y + vehicle.seatHeight)), z };
      if (!isAt(each.pose, seat) || each.dimension !== vehicle.dimension) each.teleport(seat, vehicle.dimension);
    }
  }
}
