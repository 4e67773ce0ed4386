import { copyKey } from '../../assets/list-copies.ts';
import { pickSound, type SoundEvents } from '../../assets/sounds/events.ts';
import { type Id, idOfFile } from '../../core/identifier.ts';
import { createStore } from '../../core/store.ts';
import type { StageContext, Staged } from '../../reload/listener.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { Mixer } from './mixer.ts';
import { type BufferSurroundings, SoundBuffers } from './sound-buffers.ts';

export interface SoundRequest {
  readonly sound: Id;
  /** This Ogg file as it is, in place of what the event would pick. */
  readonly only?: Id;
  /** Such as `block` or `ui`: what `/stopsound` selects by. */
  readonly source: string;
  readonly position?: Vec3;
  /** Above 1 it carries further, and is no louder. */
  readonly volume?: number;
  readonly pitch?: number;
}

export interface PlayerSurroundings extends BufferSurroundings {
  /** Called for each sound that has a subtitle, even while nothing can be heard. */
  caption(subtitle: string, position: Vec3 | undefined, range: number): void;
}

interface Voice extends SoundRequest {
  readonly file: ResourceFile;
  readonly control: AbortController;
}

/** Like the game's channels: a function that plays a sound every tick cannot pile up without end. */
const MOST_VOICES = 255;

/** Plays sound events from the packs that are loaded. */
export class SoundPlayer {
  readonly events = createStore<SoundEvents | undefined>(undefined);
  readonly mixer = new Mixer();
  readonly #buffers: SoundBuffers;
  readonly #voices = new Set<Voice>();
  readonly #surroundings: PlayerSurroundings;

  constructor(surroundings: PlayerSurroundings) {
    this.#surroundings = surroundings;
    this.#buffers = new SoundBuffers(surroundings);
  }

  /** Resolves as the sound starts, to the file that was chosen; to undefined if there is none or it is bad. */
  async play(request: SoundRequest): Promise<ResourceFile | undefined> {
    const events = this.events.get();
    const file = request.only && events?.files.get(idOfFile(request.only, 'sounds', '.ogg'));
    const picked = file
      ? { file, volume: 1, pitch: 1, attenuationDistance: 0 }
      : events && pickSound(events, request.sound, Math.random);
    if (!events || !picked || this.#voices.size >= MOST_VOICES) return undefined;
    const { position, volume: askedVolume = 1, pitch: askedPitch = 1 } = request;
    const volume = askedVolume * picked.volume;
    const range = picked.attenuationDistance > 0 ? Math.max(volume, 1) * picked.attenuationDistance : Infinity;
    const settings = { gain: Math.min(volume, 1), pitch: Math.max(0.5, Math.min(askedPitch * picked.pitch, 2)) };
    const subtitle = events.get(request.sound)?.subtitle;
    if (subtitle !== undefined) this.#surroundings.caption(subtitle, position, range);

    const voice = { ...request, file: picked.file, control: new AbortController() };
    const { signal } = voice.control;
    let ended = Promise.resolve();
    this.#voices.add(voice);
    try {
      const buffer = await this.#buffers.get(picked.file);
      if (buffer && !signal.aborted) ended = this.mixer.play(buffer, { ...settings, position, range }, signal);
      return buffer && picked.file;
    } finally {
      void ended.then(() => this.#voices.delete(voice));
    }
  }

  /** Stops those that match all that is given. */
  stop({ sound, source }: Partial<Pick<SoundRequest, 'sound' | 'source'>>): void {
    for (const voice of this.#voices) {
      if ((sound ?? voice.sound) === voice.sound && (source ?? voice.source) === voice.source) voice.control.abort();
    }
  }

  /** Sounds whose files are unchanged play on, and their faults stay in each report. */
  stage(events: SoundEvents, context: StageContext): Staged {
    const inUse = (file: ResourceFile): boolean => {
      const winner = events.files.get(idOfFile(file.id, 'sounds', '.ogg'));
      return winner !== undefined && copyKey(winner) === copyKey(file);
    };
    for (const problem of this.#buffers.problems(inUse)) context.report(problem);
    return {
      commit: () => {
        this.#buffers.keepOnly(inUse);
        for (const { file, control } of this.#voices) if (!inUse(file)) control.abort();
        this.events.set(events);
      },
    };
  }
}
