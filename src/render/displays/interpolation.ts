import { type Appearance, appearanceIn, between, isSameAppearance } from '../../assets/displays/appearance.ts';
import { numberOf } from '../../assets/displays/fields.ts';
import type { Entity } from '../frame.ts';

/** A display's way from what it showed to what its data says. Times are in ticks. */
export class Interpolation {
  readonly #from: Appearance;
  readonly #to: Appearance;
  readonly #setAt: number | undefined;
  readonly #start: number;
  readonly #end: number;

  constructor({ data, interpolationTick }: Entity, time: number, before?: Interpolation) {
    this.#to = appearanceIn(data);
    this.#setAt = interpolationTick;
    this.#start = (interpolationTick ?? -Infinity) + numberOf(data, 'start_interpolation');
    const duration = numberOf(data, 'interpolation_duration');
    this.#end = before && duration > 0 ? this.#start + duration : -Infinity;
    const goesOn = before && before.#setAt === interpolationTick && isSameAppearance(before.#to, this.#to);
    this.#from = goesOn ? before.#from : (before?.at(time) ?? this.#to);
  }

  isRunning(time: number): boolean {
    return time < this.#end;
  }

  at(time: number): Appearance {
    if (!this.isRunning(time)) return this.#to;
    return between(this.#from, this.#to, Math.max(0, (time - this.#start) / (this.#end - this.#start)));
  }
}
