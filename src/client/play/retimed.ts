import type { MessageHub } from '../../protocol/message-hub.ts';
import type { BlockEntity, EntityState } from '../../protocol/play-state.ts';

/** Values that may name a tick of the server's clock, kept with that tick on the clock of the frames. */
class Retimed<Value> {
  readonly values = new Map<string, Value>();
  readonly #tickOf: (value: Value) => number | undefined;
  readonly #withTick: (value: Value, tick: number) => Value;
  /** What has come since the last frame, and the server's time as it was sent. */
  readonly #arrived = new Map<string, { readonly value: Value; readonly sentAt: number }>();
  /** A tick is converted once, so that a later message does not shift it. */
  readonly #converted = new Map<string, { readonly server: number; readonly frame: number }>();

  constructor(tickOf: (value: Value) => number | undefined, withTick: (value: Value, tick: number) => Value) {
    this.#tickOf = tickOf;
    this.#withTick = withTick;
  }

  set(key: string, value: Value, sentAt: number): void {
    this.#arrived.set(key, { value, sentAt });
  }

  delete(key: string): void {
    for (const map of [this.values, this.#arrived, this.#converted]) map.delete(key);
  }

  advance(now: number): void {
    for (const [key, { value, sentAt }] of this.#arrived) {
      const server = this.#tickOf(value);
      if (server === undefined) {
        this.values.set(key, value);
        continue;
      }
      const known = this.#converted.get(key);
      const frame = known?.server === server ? known.frame : now - (sentAt - server);
      this.#converted.set(key, { server, frame });
      this.values.set(key, this.#withTick(value, frame));
    }
    this.#arrived.clear();
  }
}

export interface Inhabitants {
  readonly entities: ReadonlyMap<string, EntityState>;
  readonly blockEntities: ReadonlyMap<string, BlockEntity>;
}

/** Gives, for a frame's tick, the entities and block entities that have been heard of, with their ticks on its clock. */
export function followInhabitants(heard: MessageHub): (tick: number) => Inhabitants {
  const entities = new Retimed<EntityState>(
    ({ interpolationTick }) => interpolationTick,
    (entity, interpolationTick) => ({ ...entity, interpolationTick }),
  );
  const blockEntities = new Retimed<BlockEntity>(
    ({ action }) => action?.tick,
    (entity, tick) => ({ ...entity, action: entity.action && { ...entity.action, tick } }),
  );
  heard.on('entities', ({ changed, removed, gameTime = 0 }) => {
    for (const id of removed) entities.delete(id);
    for (const entity of changed) entities.set(entity.id, entity, gameTime);
  });
  heard.on('block_entities', ({ changed, removed, gameTime = 0 }) => {
    for (const block of removed) blockEntities.delete(block.join());
    for (const entity of changed) blockEntities.set(entity.block.join(), entity, gameTime);
  });
  return (tick) => {
    entities.advance(tick);
    blockEntities.advance(tick);
    return { entities: entities.values, blockEntities: blockEntities.values };
  };
}
