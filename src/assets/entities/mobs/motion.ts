import type { Point } from '../piece.ts';

const { sin, cos, abs, PI } = Math;

/** What a family's motion follows. Whatever reads `t` moves with the clock. */
export interface Gait {
  /** The type's name, without its namespace. */
  readonly name: string;
  /** Ticks. */
  readonly t: number;
  /** How widely it strides, from 0 to 1, and how far through its strides it is, in radians. */
  readonly s: number;
  readonly w: number;
  readonly isInAir: boolean;
  readonly isInWater: boolean;
}

/** The whole body, as a part. */
export const WHOLE = '';

/** Gathers a posture. Turns are in degrees, and add to a part's rest. */
export class Bends {
  readonly turns = new Map<string, Point>();
  readonly moves = new Map<string, Point>();
  /** Take the place of a part's rest. */
  readonly rests = new Map<string, Point>();

  turn(part: string, x: number, y = 0, z = 0): void {
    const [a, b, c] = this.turns.get(part) ?? [0, 0, 0];
    this.turns.set(part, [a + x, b + y, c + z]);
  }

  /** Turns the right one of a pair, and the left one the other way. */
  pair(part: string, x: number, y = 0, z = 0): void {
    this.turn(`right_${part}`, x, y, z);
    this.turn(`left_${part}`, -x, -y, -z);
  }
}

/** `pivotOf` gives where a part of the body is hung. */
type Family = (bends: Bends, gait: Gait, pivotOf: (part: string) => Point) => void;

const swingOf = ({ s, w }: Gait): number => s * cos(w);
const times = (count: number, each: (at: number) => void): void => {
  for (let at = 0; at < count; at++) each(at);
};

const zombie: Family = (bends, gait) => {
  bends.pair('leg', 80 * swingOf(gait));
  if (!/^(strider|copper_golem)$/.test(gait.name)) {
    bends.pair('arm', 2.9 * sin(0.067 * gait.t), 0, -2.9 * (1 + cos(0.09 * gait.t)));
  }
};

const SPIDER_LEGS = Object.entries({ hind: 0, middle_hind: PI, middle_front: PI / 2, front: 1.5 * PI });
/** Degrees a tick, for each ring of four rods. */
const ROD_SPEEDS = [-18, 5.4, -9];
const SQUID_STROKE = 20;
const GOLEM_PERIOD = 8.66;
const CRYSTAL_HEIGHT = 14.4;

export const FAMILIES: Readonly<Record<string, Family>> = {
  quadruped(bends, gait) {
    const angle = (gait.name === 'ravager' ? 23 : 80) * swingOf(gait);
    bends.pair('hind_leg', angle);
    bends.pair('front_leg', -angle);
    bends.pair('mid_leg', angle / 2);
  },
  horse(bends, gait) {
    bends.pair('front_leg', 46 * swingOf(gait));
    bends.pair('hind_leg', -29 * swingOf(gait));
    bends.turn('tail', 43 * gait.s);
  },
  zombie,
  biped(bends, gait, pivotOf) {
    zombie(bends, gait, pivotOf);
    bends.pair('arm', -57 * swingOf(gait));
  },
  villager(bends, gait) {
    bends.pair('leg', 40 * swingOf(gait));
    bends.pair('arm', -57 * swingOf(gait));
  },
  golem(bends, { s, w }) {
    const wave = abs(((w / GOLEM_PERIOD) % 1) * 4 - 2) - 1;
    bends.pair('leg', -86 * s * wave);
    bends.pair('arm', 86 * s * wave);
  },
  chicken(bends, gait) {
    bends.pair('leg', 80 * swingOf(gait));
    if (gait.isInAir) bends.pair('wing', 0, 0, -57 * (1 + sin(1.8 * gait.t)));
  },
  spider(bends, { s, w }) {
    for (const [leg, p] of SPIDER_LEGS) bends.pair(`${leg}_leg`, 0, 23 * s * cos(2 * w + p), -23 * s * abs(sin(w + p)));
  },
  fish(bends, { name, t, isInWater }) {
    const wave = sin(0.6 * t);
    if (name === 'salmon') bends.turn('body_back', 0, 14 * wave);
    else bends.turn(name === 'cod' ? 'tail_fin' : 'tail', 0, 26 * wave);
    bends.turn(WHOLE, 0, 4.3 * wave);
    if (isInWater || name === 'tadpole') return;
    bends.turn(WHOLE, 0, 0, 90);
    bends.moves.set(WHOLE, [1.6, 1.6, 0]);
  },
  swimmer(bends, { name, t }) {
    times(3, (at) => bends.turn(`tail${at}`, 0, -9 * (at + 1) * sin(0.125 * t)));
    if (name === 'axolotl') bends.turn('tail', 0, 20 * sin(0.2 * t));
    if (name !== 'dolphin') return;
    bends.turn('tail', -6 * cos(0.3 * t));
    bends.turn('tail_fin', -11 * cos(0.3 * t));
  },
  squid(bends, { t }) {
    const share = (t / SQUID_STROKE) % 2;
    times(8, (at) => bends.turn(`tentacle${at}`, share < 1 ? 45 * sin(PI * share ** 2) : 0));
  },
  ghast: (bends, { t }) => times(9, (at) => bends.turn(`tentacle${at}`, 11.5 * sin(0.3 * t + at))),
  flier(bends, { name, t }) {
    if (name === 'vex') bends.pair('wing', 0, 16 * cos(0.8 * t));
    else if (name === 'allay') bends.pair('wing', 0, -27 * cos(0.35 * t));
    else if (name === 'bee') bends.pair('wing', 0, 0, -27 * cos(2.1 * t));
    else if (name === 'bat') for (const part of ['wing', 'wing_tip']) bends.pair(part, 0, 35 * cos(1.3 * t));
    else for (const part of ['wing_base', 'wing_tip']) bends.pair(part, 0, 0, 16 * cos(0.13 * t));
  },
  blaze(bends, { t }, pivotOf) {
    times(12, (rod) => {
      const [x, , z] = pivotOf(`part${rod}`);
      const angle = (ROD_SPEEDS[rod >> 2] * t * PI) / 180;
      bends.moves.set(`part${rod}`, [x * cos(angle) + z * sin(angle) - x, 0, z * cos(angle) - x * sin(angle) - z]);
    });
  },
  crystal(bends, { t }) {
    const h = (1 + sin(0.2 * t)) / 2;
    for (const cube of ['outer_glass', 'inner_glass', 'cube']) bends.turn(cube, 0, 3 * t);
    // The model hangs upside down from its first part, at twice its size.
    const height = 9.6 + 6.4 * (h * h + h);
    bends.moves.set('outer_glass', [0, (CRYSTAL_HEIGHT - height) / 2, 0]);
  },
  dragon(bends, { t }) {
    const f = PI + 0.63 * t;
    // The rest pose is that of f = π.
    bends.pair('wing', 0, 0, -46 * sin(f));
    bends.pair('wing_tip', 0, 0, 43 * (sin(f + 2) - sin(PI + 2)));
  },
};
