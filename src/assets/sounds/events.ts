import { compareIds, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type FileLocation, type Problem, problemAt } from '../../core/problem.ts';
import { keysIn } from '../../core/text-table.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { definitionIn, type SoundsFile, type WrittenEntry } from './definitions.ts';

export interface SoundsCopy extends SoundsFile {
  readonly location: FileLocation;
  readonly namespace: string;
}

/** `pack` and `path` are those of its `sounds.json`. A reference weighs what its target does in all. */
export interface SoundEntry extends WrittenEntry, FileLocation {
  readonly file?: ResourceFile;
}

export interface SoundEvent {
  /** A translation key. */
  readonly subtitle?: string;
  /** Without those whose file is absent. */
  readonly entries: readonly SoundEntry[];
  /** 0 for an event that is silent. */
  readonly weight: number;
  /** No pack above the base defines it. */
  readonly onlyInBase: boolean;
}

export interface SoundEvents {
  /** The winning Ogg files, by sound name. */
  readonly files: LayeredMap<ResourceFile>;
  ids(): Id[];
  get(id: Id): SoundEvent | undefined;
}

/** A file to play, with the volumes and pitches of the references that led to it multiplied in. */
export interface PickedSound extends Pick<WrittenEntry, 'volume' | 'pitch' | 'attenuationDistance'> {
  readonly file: ResourceFile;
}

/** `random` gives numbers from 0 up to 1. */
export function pickSound(events: SoundEvents, id: Id, random: () => number): PickedSound | undefined {
  let [volume, pitch] = [1, 1];
  for (let event = events.get(id); event?.weight; ) {
    const entry = pickEntry(event, random());
    volume *= entry.volume;
    pitch *= entry.pitch;
    if (entry.file) return { file: entry.file, volume, pitch, attenuationDistance: entry.attenuationDistance };
    event = events.get(entry.name);
  }
  return undefined;
}

function pickEntry(event: SoundEvent, share: number): SoundEntry {
  const audible = event.entries.filter(({ weight }) => weight > 0);
  let rest = share * event.weight;
  for (const entry of audible) {
    rest -= entry.weight;
    if (rest < 0) return entry;
  }
  return audible[audible.length - 1];
}

interface Merged extends Omit<SoundEvent, 'weight'> {
  readonly id: Id;
}

/** `copies` are bottom first. Events with references are linked now, to find their faults; the rest on first use. */
export async function linkEvents(
  copies: readonly SoundsCopy[],
  files: LayeredMap<ResourceFile>,
  { report, onAbsent }: { report(problem: Problem): void; onAbsent(reference: SoundEntry): void },
): Promise<SoundEvents> {
  const linked = new Map<Id, SoundEvent>();

  function finish({ id, entries: written, ...rest }: Merged): void {
    // A target that is not linked by now is absent, or closes a cycle.
    const entries = written.map((entry) =>
      entry.file ? entry : { ...entry, weight: linked.get(entry.name)?.weight ?? 0 },
    );
    linked.set(id, { ...rest, entries, weight: entries.reduce((sum, { weight }) => sum + weight, 0) });
  }

  /** Depth first, on a stack of its own: a pack decides how long a chain is. */
  function get(id: Id): SoundEvent | undefined {
    const root = linked.has(id) ? undefined : merge(copies, files, id);
    if (!root) return linked.get(id);
    const path = [{ event: root, at: -1 }];
    const depths = new Map([[id, 0]]);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const entry: SoundEntry | undefined = top.event.entries[++top.at];
      if (!entry) {
        finish(top.event);
        path.pop();
      } else if (!entry.file && !linked.has(entry.name)) {
        const depth = depths.get(entry.name);
        const target = depth === undefined ? merge(copies, files, entry.name) : undefined;
        if (target) depths.set(entry.name, path.push({ event: target, at: -1 }) - 1);
        else if (depth !== undefined) report(cycle(endsOf(path, depth).map(({ event, at }) => event.entries[at])));
        else if (!isFromBase(entry)) onAbsent(entry);
      }
    }
    return linked.get(id);
  }

  await forEachSliced(
    copies.flatMap(({ referrers }) => referrers),
    (id) => void get(id),
  );
  const ids = (): Id[] => [...new Set(copies.flatMap(({ definitions }) => keysIn(definitions)))].sort(compareIds);
  return { files, ids, get };
}

function merge(copies: readonly SoundsCopy[], files: LayeredMap<ResourceFile>, id: Id): Merged | undefined {
  let merged: Merged | undefined;
  for (const copy of copies) {
    const definition = definitionIn(copy, id);
    if (!definition) continue;
    const entries = definition.entries
      .map((entry) => ({ ...entry, ...copy.location, file: entry.type === 'file' ? files.get(entry.name) : undefined }))
      .filter(({ type, file }) => type === 'event' || file);
    const lower = definition.replace ? undefined : merged;
    merged = {
      id,
      subtitle: lower ? lower.subtitle : definition.subtitle,
      entries: [...(lower?.entries ?? []), ...entries],
      onlyInBase: isFromBase(copy.location),
    };
  }
  return merged;
}

const MOST_NAMED = 8;

/** Only the two ends of a long circle, since every event on it may close one of its own. */
function endsOf<Step>(path: readonly Step[], start: number): Step[] {
  const middle = start + MOST_NAMED;
  return [...path.slice(start, middle), ...path.slice(Math.max(middle, path.length - MOST_NAMED))];
}

/** Blames a reference that the user can mend. */
function cycle(references: readonly SoundEntry[]): Problem {
  const last = references[references.length - 1];
  const blamed = references.findLast((entry) => !isFromBase(entry)) ?? last;
  const names = [last, ...references].map(({ name }) => name);
  const route = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : names;
  const message = `Sound events refer to each other in a circle: ${route.join(' → ')}. The last reference is ignored, but the game may fail the reload. Remove one, or drop its "type": "event" if it means a file.`;
  return problemAt(blamed, { severity: 'error', code: 'sound/cycle', line: blamed.line, message });
}
