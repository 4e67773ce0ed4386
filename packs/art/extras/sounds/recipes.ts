import type { Take } from './take.ts';

export interface Recipe {
  readonly seconds: number;
  /** Of full scale. Lower for a sound that holds its level, which the ear takes as louder. */
  readonly peak?: number;
  make(take: Take): void;
}

/** One contact with a material. `size` is 1 for a footfall, and more for a longer, deeper one. */
type Material = (take: Take, at: number, gain: number, size: number) => void;

const PLANK = [1, 1.62, 2.41, 3.9, 5.3];
const PLATE = [1, 1.51, 2.27, 2.92, 4.13, 5.71, 7.9];
const BELL = [1, 2, 3.01, 4.2];
const STRING = [1, 2, 3, 4, 5, 6];

function thud(take: Take, at: number, gain: number, hertz: number): void {
  take.tone({ at, gain, hertz: hertz * take.between(0.9, 1.1), glide: 0.88, attack: 0.003, decay: 0.02 });
}

/** Loose stuff: a bed of noise, and grains that crackle in a band. */
function loose(band: readonly [number, number], grains: number, q: number, bed: number, weight: number): Material {
  return (take, at, gain, size) => {
    thud(take, at, gain * weight, 120);
    take.noise({ at, gain: gain * bed, hertz: band[0] * take.between(1.1, 1.5), attack: 0.02, decay: 0.03 * size });
    take.scatter(grains * size, 0.11 * size, (delay, strength) =>
      take.noise({ at: at + delay, gain: gain * strength, hertz: take.between(...band), q, decay: 0.003 }),
    );
  };
}

export const MATERIALS = {
  stone(take, at, gain, size) {
    thud(take, at, gain * 0.7, 170);
    take.noise({ at, gain, hertz: take.between(1300, 1900), q: 1.5, decay: 0.008 * size });
    take.noise({ at, gain: gain * 0.7, hertz: take.between(550, 750), q: 5, decay: 0.014 * size });
    take.scatter(4 * size * size, 0.07 * size, (delay, strength) =>
      take.noise({ at: at + delay, gain: gain * strength * 0.5, hertz: take.between(900, 3200), q: 5, decay: 0.004 }),
    );
  },
  wood(take, at, gain, size) {
    take.strike({ at, gain, hertz: take.between(185, 245), decay: 0.02 + 0.012 * size }, PLANK);
    take.noise({ at, gain: gain * 0.6, hertz: take.between(1000, 1500), q: 2, decay: 0.005 * size });
  },
  grass: loose([2400, 6000], 45, 1.5, 0.55, 0.5),
  gravel: loose([600, 2600], 28, 4, 0.25, 0.8),
  sand: loose([1700, 4200], 14, 0.7, 1.8, 0.5),
  snow: loose([650, 1300], 50, 9, 0.2, 0.4),
  cloth(take, at, gain, size) {
    thud(take, at, gain * 0.8, 105);
    take.noise({ at, gain, hertz: take.between(280, 400), q: 1.6, attack: 0.014, decay: 0.022 * size });
  },
} satisfies Record<string, Material>;

/** The heel, then the toe. */
export function step(material: Material): Recipe {
  return {
    seconds: 0.24,
    make(take) {
      material(take, 0, 1, 1);
      material(take, take.between(0.05, 0.08), 0.4, 1);
    },
  };
}

/** A blow, and a piece that settles after it. */
export function dig(material: Material): Recipe {
  return {
    seconds: 0.34,
    peak: 0.6,
    make(take) {
      material(take, 0, 1, 2.2);
      material(take, take.between(0.09, 0.13), 0.18, 1);
    },
  };
}

/** A hinge sticks and slips, and each slip rings the door. */
function creak(take: Take, from: number, seconds: number, rates: readonly [number, number], hertz: number): void {
  const pitch = take.between(0.9, 1.1);
  for (let time = 0; time < seconds; ) {
    const share = time / seconds;
    const gain = 0.3 * Math.sin(Math.PI * share);
    take.strike({ at: from + time, gain, hertz: hertz * pitch, decay: 0.004 }, [1, 1.7, 2.9]);
    time += take.between(0.96, 1.04) / (pitch * (rates[0] + (rates[1] - rates[0]) * share));
  }
}

function latch(take: Take, at: number, gain: number): void {
  take.strike({ at, gain, hertz: take.between(1900, 2200), decay: 0.006 }, [1, 1.47, 2.1]);
  take.noise({ at, gain: gain * 0.5, hertz: 3000, decay: 0.002 });
}

function door(opening: boolean, metal: boolean): Recipe {
  return {
    seconds: 0.55,
    peak: 0.6,
    make(take) {
      const [knockAt, force] = opening ? [0.01, 0.45] : [0.13, 1.2];
      const hinge = metal ? 1250 : 620;
      if (opening) creak(take, 0.08, 0.34, metal ? [260, 340] : [55, 150], hinge);
      else creak(take, 0, 0.12, [160, 90], hinge);
      thud(take, knockAt, force, 95);
      const body = metal
        ? { hertz: take.between(200, 230), decay: 0.11 }
        : { hertz: take.between(125, 150), decay: 0.05 };
      take.strike({ at: knockAt, gain: force, ...body }, metal ? PLATE : PLANK);
      latch(take, opening ? 0 : knockAt + 0.035, 0.55);
    },
  };
}

export const DOORS = {
  wooden: { open: door(true, false), close: door(false, false) },
  iron: { open: door(true, true), close: door(false, true) },
};

/** Notes are semitones above `hertz`. */
function chime(hertz: number, notes: readonly number[], decay: number, partials: readonly number[]): Recipe {
  const gap = 0.09;
  return {
    seconds: gap * notes.length + 4.5 * decay,
    peak: 0.45,
    make(take) {
      notes.forEach((note, at) => {
        take.strike({ at: at * gap, hertz: hertz * Math.exp((note * Math.LN2) / 12), attack: 0.003, decay }, partials);
      });
    },
  };
}

export const LEVEL_UP = chime(523.25, [0, 4, 7, 12, 16], 0.22, BELL);
export const ORB = chime(1318.5, [0], 0.1, BELL);
export const TOAST = chime(659.26, [0, 5], 0.08, [1, 2]);
/** F sharp, the middle of a note block's range. */
export const HARP = chime(369.99, [0], 0.2, STRING);

export const SHATTER: Recipe = {
  seconds: 0.6,
  peak: 0.6,
  make(take) {
    take.noise({ gain: 1.6, hertz: 3600, q: 0.8, decay: 0.025 });
    take.scatter(30, 0.42, (at, gain) =>
      take.strike(
        { at, gain: gain * 0.45, hertz: take.between(2000, 5600), decay: take.between(0.01, 0.04) },
        [1, 1.58],
      ),
    );
  },
};

/** A switch is pressed, and springs back. */
export function click(hertz: number): Recipe {
  return {
    seconds: 0.1,
    make(take) {
      take.strike({ hertz, decay: 0.007 }, [1, 1.9, 3.1]);
      take.strike({ at: 0.035, gain: 0.45, hertz: hertz * 1.3, decay: 0.005 }, [1, 1.9]);
    },
  };
}

export const CLANK: Recipe = {
  seconds: 0.36,
  peak: 0.55,
  make(take) {
    thud(take, 0, 0.8, 150);
    take.noise({ gain: 0.8, hertz: 2600, decay: 0.005 });
    take.strike({ hertz: take.between(430, 540), decay: 0.06 }, PLATE);
  },
};

export const POP: Recipe = {
  seconds: 0.12,
  make: (take) => take.tone({ hertz: 380, glide: 1.3, attack: 0.003, decay: 0.018 }),
};

/** A wash of water, and bubbles, which rise in pitch as they near the surface. */
export const SWIM: Recipe = {
  seconds: 0.5,
  make(take) {
    take.noise({ gain: 0.7, hertz: take.between(900, 1400), attack: 0.07, decay: 0.08 });
    take.scatter(16, 0.33, (at, gain) =>
      take.tone({ at: at + 0.03, gain: gain * 0.7, hertz: take.between(400, 1500), glide: 1.12, decay: 0.014 }),
    );
  },
};
