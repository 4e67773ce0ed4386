type Ease = (t: number) => number;

function bounceOut(t: number): number {
  const [middle, floor] = t < 4 / 11 ? [0, 0] : t < 8 / 11 ? [6, 3 / 4] : t < 10 / 11 ? [9, 15 / 16] : [10.5, 63 / 64];
  return (121 / 16) * (t - middle / 11) ** 2 + floor;
}

const EASES_IN: Readonly<Record<string, Ease>> = {
  quad: (t) => t ** 2,
  cubic: (t) => t ** 3,
  quart: (t) => t ** 4,
  quint: (t) => t ** 5,
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  circ: (t) => 1 - Math.sqrt(1 - t * t),
  expo: (t) => t && 2 ** (10 * t - 10),
  back: (t) => t * t * (2.70158 * t - 1.70158),
  elastic: (t) => t && -(2 ** (10 * t - 10)) * Math.sin(((10 * t - 10.75) * 2 * Math.PI) / 3),
  bounce: (t) => 1 - bounceOut(1 - t),
};

const EASES: ReadonlyMap<string, Ease> = new Map([
  ['constant', () => 0],
  ['linear', (t) => t],
  ...Object.entries(EASES_IN).flatMap(([name, easeIn]): [string, Ease][] => [
    [`in_${name}`, easeIn],
    [`out_${name}`, (t) => 1 - easeIn(1 - t)],
    [`in_out_${name}`, (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2)],
  ]),
]);

export const EASE_NAMES: readonly string[] = [...EASES.keys()];

/** `ease` is a name, or the control points x1, y1, x2, y2 of a cubic Bézier curve. `t` runs from 0 to 1. */
export function eased(ease: string | readonly number[], t: number): number {
  if (typeof ease === 'string') return EASES.get(ease)?.(t) ?? t;
  const curve = (a: number, b: number, s: number): number => 3 * s * (1 - s) * (a * (1 - s) + b * s) + s ** 3;
  let low = 0;
  for (let step = 0.5; step > 1e-7; step /= 2) if (curve(ease[0], ease[2], low + step) <= t) low += step;
  return curve(ease[1], ease[3], low);
}
