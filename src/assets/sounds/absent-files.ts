import { fileIdOf, type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type Fault, type Problem, problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { isFromBase } from '../base-pack.ts';
import { expectedLocation } from '../image/decode-images.ts';
import type { SoundEntry, SoundsCopy } from './events.ts';
import { isGameSoundEvent, isGameSoundFile } from './game-sounds.ts';

const BASE_SOUNDS = expectedLocation('minecraft:sounds.json');

/** The game's own sounds, which a jar never holds, make one problem, and are no pack's fault. */
export async function absentFiles(
  copies: readonly SoundsCopy[],
  present: LayeredMap<unknown>,
  format: number,
): Promise<Problem[]> {
  const base = copies.filter(({ location }) => isFromBase(location));
  const problems: Problem[] = [];
  const games = new Set<Id>();
  for (const copy of copies) {
    const inBase = base.includes(copy);
    await forEachSliced(copy.sounds, ([name, line]) => {
      if (present.has(name)) return;
      if (inBase || base.some(({ sounds }) => sounds.has(name)) || isGameSoundFile(name, format)) games.add(name);
      else
        problems.push(
          problemAt(copy.location, {
            ...absentFile(name, copy, present),
            line,
            missing: { id: name, directory: 'sounds', extension: '.ogg' },
          }),
        );
    });
  }
  if (games.size === 0) return problems;
  const message = `Some sound files are the game's own (${games.size}), which the launcher keeps outside the jar. The game finds them. Here, built-in sounds stand in for those of blocks and buttons, and the rest are silent.`;
  return [absentFromBase(message), ...problems];
}

/** The same for the packs' references to events that nothing in the stack defines. */
export function absentEvents(references: readonly SoundEntry[], format: number): Problem[] {
  const problems = references.filter(({ name }) => !isGameSoundEvent(name, format)).map(absentEvent);
  const count = references.length - problems.length;
  if (count === 0) return problems;
  const message = `Some entries refer to the game's own sound events (${count}), which the launcher keeps outside the jar. The game finds them. Here they are never chosen.`;
  return [absentFromBase(message), ...problems];
}

function absentFromBase(message: string): Problem {
  return problemAt(BASE_SOUNDS, { severity: 'info', code: 'sound/absent-from-base', message });
}

function absentEvent(entry: SoundEntry): Problem {
  const message = `No selected pack defines the sound event ${entry.name}, so this entry is never chosen. A name without a namespace means minecraft:. Correct the name, or drop "type": "event" if it means a file.`;
  return problemAt(entry, {
    severity: namespaceOf(entry.name) === 'minecraft' ? 'warning' : 'error',
    code: 'sound/missing-event',
    line: entry.line,
    message,
    missing: { id: entry.name },
  });
}

function absentFile(name: Id, { namespace }: SoundsCopy, present: LayeredMap<unknown>): Fault {
  const fileId = fileIdOf(name, 'sounds', '.ogg');
  const cause = `No selected pack has assets/${namespaceOf(fileId)}/${pathOf(fileId)}, so the entry is dropped.`;
  const path = pathOf(name).replace(/^sounds\/|\.ogg$/g, '');
  const meant = [namespaceOf(name), namespace].map((each) => `${each}:${path}`).find((id) => present.has(id));
  const code = 'sound/missing-file';
  if (meant) {
    const rule = 'a name has no "sounds/" and no ".ogg", and without a namespace it means minecraft:';
    return { severity: 'error', code, message: `${cause} Write "${meant}": ${rule}.` };
  }
  const mend = `${cause} Add the file, or correct the name.`;
  if (namespaceOf(name) !== 'minecraft') return { severity: 'error', code, message: mend };
  return {
    severity: 'warning',
    code,
    message: `${mend} This version of the game is not known to have such a sound either.`,
  };
}
