import type { Id } from '../core/identifier.ts';
import type { JsonObject } from '../core/json.ts';
import type { Vec3 } from './coordinates.ts';

/** What `/particle` asks for. With a count of 0 there is one, and `delta` times `speed` is its velocity. */
export interface Burst {
  readonly particle: Id;
  readonly options: JsonObject;
  readonly position: Vec3;
  readonly delta: Vec3;
  readonly speed: number;
  readonly count: number;
}
