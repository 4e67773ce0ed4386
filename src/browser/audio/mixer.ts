import type { Vec3 } from '../../world/coordinates.ts';
import { lookVector, type Pose } from '../../world/pose.ts';

export interface VoiceSettings {
  readonly gain: number;
  readonly pitch: number;
  /** Without one, it is heard alike everywhere. */
  readonly position?: Vec3;
  /** Blocks over which it fades to nothing. */
  readonly range: number;
}

/** The page's Web Audio graph. Browsers allow none before the user's first gesture, so sounds are lost until then. */
export class Mixer {
  #master: GainNode | undefined;
  #volume = 1;
  #ears: Pose | undefined;

  constructor() {
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    this.#volume = volume;
    if (this.#master) this.#master.gain.value = volume;
  }

  follow(ears: Pose): void {
    const before = this.#ears;
    this.#ears = ears;
    if ((['x', 'y', 'z', 'yaw', 'pitch'] as const).some((part) => ears[part] !== before?.[part])) this.#placeEars();
  }

  /** Resolves when the sound has ended, or `signal` has stopped it. */
  play(buffer: AudioBuffer, { gain, pitch, position, range }: VoiceSettings, signal: AbortSignal): Promise<void> {
    const master = this.#master;
    if (!master) return Promise.resolve();
    const { context } = master;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
    let output = source.connect(new GainNode(context, { gain }));
    // As in the game, a stereo file has no place in the world.
    if (position && buffer.numberOfChannels === 1) {
      const [positionX, positionY, positionZ] = position;
      const fade = Number.isFinite(range) ? { maxDistance: range } : { rolloffFactor: 0 };
      output = output.connect(
        new PannerNode(context, { positionX, positionY, positionZ, distanceModel: 'linear', refDistance: 0, ...fade }),
      );
    }
    output.connect(master);
    source.start();
    signal.addEventListener('abort', () => source.stop());
    return new Promise((resolve) => source.addEventListener('ended', () => resolve(output.disconnect())));
  }

  #wake(): void {
    // Some events, such as Esc and the start of a touch, do not count as a gesture.
    if (!navigator.userActivation.isActive) return;
    if (!this.#master) {
      const context = new AudioContext();
      this.#master = new GainNode(context, { gain: this.#volume });
      this.#master.connect(context.destination);
      this.#placeEars();
    }
    const context = this.#master.context as AudioContext;
    if (context.state !== 'running') void context.resume();
  }

  /** Firefox has only these two calls, and not the parameters that succeed them. */
  #placeEars(): void {
    if (!this.#master || !this.#ears) return;
    const { listener } = this.#master.context;
    const { x, y, z, yaw, pitch } = this.#ears;
    listener.setPosition(x, y, z);
    listener.setOrientation(...lookVector(yaw, pitch), ...lookVector(yaw, pitch - 90));
  }
}
