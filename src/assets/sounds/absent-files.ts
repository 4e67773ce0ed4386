import { fileIdOf, type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type Fault, type Problem, problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { isFromBase } from '../base-pack.ts';
import type { SoundsCopy } from './events.ts';

/** Sounds that the base names are the game's own, which a jar never holds: they make one problem, and are no pack's fault. */
export async function absentFiles(copies: readonly SoundsCopy[], present: LayeredMap<unknown>): Promise<Problem[]> {
  const base = copies.filter(({ location }) => isFromBase(location));
  const problems: Problem[] = [];
  let absentFromBase = 0;
  for (const copy of copies) {
    const inBase = base.includes(copy);
    await forEachSliced(copy.sounds, ([name, line]) => {
      if (present.has(name)) return;
      if (inBase) absentFromBase++;
      else if (!base.some(({ sounds }) => sounds.has(name))) {
        const missing = { id: name, directory: 'sounds', extension: '.ogg' };
        problems.push(problemAt(copy.location, { ...absentFile(name, copy, present), line, missing }));
      }
    });
  }
  if (absentFromBase === 0) return problems;
  const message = `The base names sound files that it does not hold (${absentFromBase}): the launcher keeps the game's sounds outside the jar. Built-in sounds stand in for those of blocks and buttons, and the rest are silent.`;
  return [problemAt(base[0].location, { severity: 'info', code: 'sound/absent-from-base', message }), ...problems];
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
    message: `${mend} If it is one of the game's own sounds, the game will find it.`,
  };
}
