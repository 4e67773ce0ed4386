import type { Control } from '../../assets/gui/screens/screen.ts';

export const WAYS: Readonly<Record<string, readonly number[]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The control that an arrow key leads to: the nearest that way, and by preference straight ahead. */
export function controlAfterKey(key: string, from: Control, controls: readonly Control[]): Control | undefined {
  if (!Object.hasOwn(WAYS, key)) return undefined;
  const [wayX, wayY] = WAYS[key];
  const costOf = ({ place }: Control): number => {
    const [dx, dy] = [0, 1].map(
      (axis) => place[axis] - from.place[axis] + (place[axis + 2] - from.place[axis + 2]) / 2,
    );
    const ahead = dx * wayX + dy * wayY;
    return ahead > 0 ? ahead + 4 * Math.abs(dx * wayY + dy * wayX) : Infinity;
  };
  return controls.filter((each) => !each.disabled && costOf(each) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}

const LINE_STEPS: Readonly<Record<string, number | undefined>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** The line of a sign that a key leads to. */
export function lineAfterKey(key: string, from: Control, controls: readonly Control[]): Control | undefined {
  const [lines, step] = [controls.filter(({ isLine }) => isLine), LINE_STEPS[key]];
  return from.isLine && step ? lines.at((lines.indexOf(from) + step) % lines.length) : undefined;
}
