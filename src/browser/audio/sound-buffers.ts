import soundKnownGood from '../../../packs/vanilla/assets/minecraft/sounds/random/pop.ogg?inline';
import { isFromBase } from '../../assets/base-pack.ts';
import { copyKey } from '../../assets/list-copies.ts';
import { type Fault, type Problem, problemAt } from '../../core/problem.ts';
import { oggFault, undecodable } from '../../formats/ogg.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { initHash } from '../../zpak/hash.ts';

export interface BufferSurroundings {
  read(file: ResourceFile): Promise<RawFile>;
  /** Called once for each bad copy. */
  report(problem: Problem): void;
  /** Called once, if the browser has no decoder for Ogg Vorbis. That is no pack's fault. */
  reportNoDecoder(): void;
}

interface Held {
  readonly file: ResourceFile;
  readonly buffer: Promise<AudioBuffer | undefined>;
  readonly outOfReach?: true;
  problem?: Problem;
}

const SAMPLE_RATE = 48_000;
/** A minute of stereo takes 23 MB, so music is decoded again each time. */
const LONGEST_KEPT_SECONDS = 10;

/** Decodes each Ogg at its first use, and remembers the sound or the fault for as long as that copy is in use. */
export class SoundBuffers {
  readonly #held = new Map<string, Held>();
  readonly #surroundings: BufferSurroundings;
  #lacksDecoder = false;

  constructor(surroundings: BufferSurroundings) {
    this.#surroundings = surroundings;
  }

  /** Undefined for a bad file. If the pack is out of reach, it rejects once and is undefined until `keepOnly`. */
  get(file: ResourceFile): Promise<AudioBuffer | undefined> {
    const key = copyKey(file);
    const held = this.#held.get(key) ?? { file, buffer: this.#load(file, key) };
    this.#held.set(key, held);
    return held.buffer;
  }

  /** The faults found so far in files that pass the test. */
  problems(inUse: (file: ResourceFile) => boolean): Problem[] {
    return [...this.#held.values()].flatMap(({ file, problem }) => (problem && inUse(file) ? problem : []));
  }

  keepOnly(inUse: (file: ResourceFile) => boolean): void {
    for (const [key, { file, outOfReach }] of this.#held) if (outOfReach || !inUse(file)) this.#held.delete(key);
  }

  async #load(file: ResourceFile, key: string): Promise<AudioBuffer | undefined> {
    const result = await this.#surroundings
      .read(file)
      .then((raw) => decode(raw, !isFromBase(file)))
      .catch((error: unknown) => {
        this.#held.set(key, { file, buffer: Promise.resolve(undefined), outOfReach: true });
        throw error;
      });
    if (result instanceof AudioBuffer) {
      if (result.duration > LONGEST_KEPT_SECONDS) this.#held.delete(key);
      return result;
    }
    if (result === 'reported') return undefined;
    if (result === 'no decoder') {
      if (!this.#lacksDecoder) this.#surroundings.reportNoDecoder();
      this.#lacksDecoder = true;
      return undefined;
    }
    const held = this.#held.get(key);
    if (held) {
      held.problem = problemAt(file, result);
      this.#surroundings.report(held.problem);
    }
    return undefined;
  }
}

/** The reload has reported what the header of a file that `isSniffed` shows to be wrong. */
async function decode(raw: RawFile, isSniffed: boolean): Promise<AudioBuffer | Fault | 'no decoder' | 'reported'> {
  await initHash();
  const bytes = orFault(() => unpackFile(raw));
  if ('fault' in bytes) return bytes.fault;
  const fault = oggFault(bytes);
  if (fault) return isSniffed ? 'reported' : fault;
  const result = await decodeInBrowser(bytes.slice());
  if (result) return result;
  // A browser fails alike at a damaged file and at a format that it lacks.
  const knownGood = Uint8Array.from(atob(soundKnownGood.split(',')[1]), (letter) => letter.charCodeAt(0));
  if (!(await decodeInBrowser(knownGood))) return 'no decoder';
  return undecodable('The Vorbis stream is damaged, cut short or has no samples. Export it again.');
}

/** An offline context needs no gesture. */
function decodeInBrowser({ buffer }: Uint8Array<ArrayBuffer>): Promise<AudioBuffer | undefined> {
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(buffer).catch(() => undefined);
}
