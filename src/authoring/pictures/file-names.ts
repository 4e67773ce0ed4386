import { fileNamed, partsOf, type Shot } from './shot.ts';

const LONGEST_NAME = 80;
const DEEPEST = 8;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that every file system takes for a plain one. With no dots, it neither leads upwards nor ends like a picture. */
function plainName(text: string): string {
  const name = text
    .toLowerCase()
    .replace(/[^a-z0-9_-]+/g, '_')
    .slice(0, LONGEST_NAME);
  return name === '' || WINDOWS_DEVICE.test(name) ? `${name}_` : name;
}

/**
 * Where each picture goes: 'item/minecraft/apple.png'. Ids come from packs, so no path leaves its folder, and no two are
 * the same. Of several of one thing, the first has the plain name, and the others add their components or properties.
 */
export function fileNamesOf(shots: readonly Shot[]): string[] {
  const taken = new Set<string>();
  return shots.map(({ kind, id }) => {
    const [name, ...details] = kind === 'file' ? [fileNamed(id)] : partsOf(id);
    const full = name.indexOf(':') > 0 ? name : `minecraft:${name.replace(/^:/, '')}`;
    const steps = (kind === 'file' ? full.replace(/\.png$/, '') : full).split(/[:/]/);
    const stem = [
      kind,
      ...(kind === 'build' ? [id.replace(/\.[^.]*$/, '')] : steps).slice(0, DEEPEST),
      steps.slice(DEEPEST).join('_'),
    ]
      .filter((step, at) => step !== '' || at === 1)
      .map(plainName)
      .join('/');
    const detail = plainName(details.join('')).replace(/^_+|_+$/g, '');
    const second = detail ? `${stem}.${detail}` : stem;
    let free = taken.has(stem) ? second : stem;
    for (let count = 2; taken.has(free); count++) free = `${second}.${count}`;
    taken.add(free);
    return `${free}.png`;
  });
}
