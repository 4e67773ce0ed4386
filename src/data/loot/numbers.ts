import type { Evaluation } from './context.ts';
import type { NumberProvider, Range } from './types.ts';

/** NaN where a provider is not run here. */
export function numberOf(provider: NumberProvider, run: Evaluation, integer: boolean): number {
  if (typeof provider === 'number') return integer ? Math.round(provider) : provider;
  const { data, world, entity } = run.context;
  switch (provider.type) {
    case 'uniform': {
      const [min, max] = [numberOf(provider.min, run, integer), numberOf(provider.max, run, integer)];
      if (min >= max) return min;
      return min + (integer ? randomUpTo(max - min, run) : run.context.random() * (max - min));
    }
    case 'binomial':
      return binomial(numberOf(provider.n, run, true), numberOf(provider.p, run, false), run);
    case 'score': {
      const holder = provider.holder ?? entity?.holder;
      const score = holder === undefined ? 0 : (world.score(holder, provider.objective) ?? 0);
      return numberOf(score * provider.scale, run, integer);
    }
    case 'reference':
      return run.follow(data.numberProviders, provider.id, 0, (target) => numberOf(target, run, integer));
    case 'not_run':
      return Number.NaN;
  }
}

/** A whole number from 0 to `most`. */
export function randomUpTo(most: number, run: Evaluation): number {
  return Math.floor(run.context.random() * (most + 1));
}

export function binomial(tries: number, chance: number, run: Evaluation): number {
  if (Number.isNaN(tries + chance)) return Number.NaN;
  let hits = 0;
  for (let left = tries; left > 0 && run.step(); left--) hits += Number(run.context.random() < chance);
  return hits;
}

export function boundsOf(range: Range<NumberProvider>, run: Evaluation, integer: boolean): Required<Range> {
  return { min: numberOf(range.min ?? -Infinity, run, integer), max: numberOf(range.max ?? Infinity, run, integer) };
}

export function isInRange(value: number, { min = -Infinity, max = Infinity }: Range = {}): boolean {
  return value >= min && value <= max;
}
