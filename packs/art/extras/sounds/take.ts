import type { Random } from '../../../../src/world/terrain/noise.ts';

export const SAMPLE_RATE = 22_050;
const TURN = 2 * Math.PI;
/** After so many time constants a decay is 60 dB down. */
const TAIL = 7;
const FADE_OUT_SECONDS = 0.02;

/** Times are in seconds. A part rises for `attack`, then falls to 1/e in every `decay`. */
interface Part {
  readonly at?: number;
  readonly hertz: number;
  readonly gain?: number;
  readonly attack?: number;
  readonly decay: number;
}

/** One mono recording, built by adding parts to silence. */
export class Take {
  readonly #samples: Float64Array;
  readonly #random: Random;

  constructor(seconds: number, random: Random) {
    this.#samples = new Float64Array(Math.round(seconds * SAMPLE_RATE));
    this.#random = random;
  }

  between(least: number, most: number): number {
    return least + this.#random() * (most - least);
  }

  /** A sine, whose frequency is multiplied by `glide` over each `decay`. */
  tone(part: Part & { readonly glide?: number }): void {
    const rate = Math.log(part.glide ?? 1) / part.decay;
    let phase = 0;
    this.#add(part, (time) => {
      const hertz = part.hertz * Math.exp(rate * time);
      phase += (TURN * hertz) / SAMPLE_RATE;
      return hertz < SAMPLE_RATE / 2 ? Math.sin(phase) : 0;
    });
  }

  /** A struck body: tones at these multiples of its frequency, the higher ones softer and shorter. */
  strike(part: Part, ratios: readonly number[]): void {
    ratios.forEach((ratio, at) => {
      const gain = (part.gain ?? 1) / (1 + at * 0.7);
      this.tone({ ...part, hertz: part.hertz * ratio, gain, decay: part.decay / Math.sqrt(ratio) });
    });
  }

  /** Noise through a band-pass filter, scaled so that a narrow band is as loud as a wide one. */
  noise(part: Part & { readonly q?: number }): void {
    const omega = (TURN * part.hertz) / SAMPLE_RATE;
    const alpha = Math.sin(omega) / (2 * (part.q ?? 1));
    let [in1, in2, out1, out2] = [0, 0, 0, 0];
    this.#add(part, () => {
      const input = this.between(-1, 1);
      const output = (alpha * (input - in2) + 2 * Math.cos(omega) * out1 - (1 - alpha) * out2) / (1 + alpha);
      [in1, in2, out1, out2] = [input, in1, output, out1];
      return output / Math.sqrt(alpha);
    });
  }

  /** Calls `grain` at random times, which thin out and grow softer towards `seconds`. */
  scatter(count: number, seconds: number, grain: (at: number, gain: number) => void): void {
    for (let made = 0; made < count; made++) {
      const share = this.#random() ** 1.6;
      grain(share * seconds, this.between(0.3, 1) * (1 - 0.85 * share));
    }
  }

  /** Rounded to 16 bits, so that the last digit of an engine's `Math` does not reach the encoder. */
  finish(peak: number): Float32Array {
    const loudest = this.#samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return Float32Array.from(this.#samples, (sample, at) => {
      const fade = Math.min(1, (this.#samples.length - 1 - at) / (FADE_OUT_SECONDS * SAMPLE_RATE));
      return Math.round((sample / loudest) * peak * fade * 2 ** 15) / 2 ** 15;
    });
  }

  #add({ at = 0, gain = 1, attack = 0.001, decay }: Part, wave: (time: number) => number): void {
    const first = Math.round(at * SAMPLE_RATE);
    const end = Math.min(this.#samples.length, first + (attack + TAIL * decay) * SAMPLE_RATE);
    for (let index = first; index < end; index++) {
      const time = (index - first) / SAMPLE_RATE;
      const envelope = time < attack ? time / attack : Math.exp((attack - time) / decay);
      this.#samples[index] += gain * envelope * wave(time);
    }
  }
}
