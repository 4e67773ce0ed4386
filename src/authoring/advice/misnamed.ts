import { ATLAS_IDS } from '../../assets/atlases/atlas.ts';
import { isFromBase } from '../../assets/base-pack.ts';
import { type Id, idOfFile, namespaceOf, pathOf } from '../../core/identifier.ts';
import { problemAt } from '../../core/problem.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Reader } from '../../reload/recorder.ts';

/** A folder, an ending that the game does not look for there, and the ending that it does. */
const ENDINGS: readonly (readonly [folders: string, wrong: RegExp, right: string])[] = [
  ['textures', /\.(png\.png|jpe?g|gif|webp|bmp|tga)$/, '.png'],
  ['textures', /\.mcmeta\.(txt|json)$/, '.mcmeta'],
  ['atlases blockstates font items lang models', /\.json\.(txt|json)$/, '.json'],
  ['lang', /\.lang$/, '.json'],
  ['sounds', /\.(ogg\.ogg|mp3|wav|flac)$/, '.ogg'],
];

/** Legal names under which the game never looks. Windows hides endings, so `stone.png.png` is easily saved. */
export function reportMisnamedFiles(reader: Reader): void {
  for (const [folders, wrong, right] of ENDINGS) {
    for (const id of folders.split(' ').flatMap((folder) => reader.list(folder, ''))) {
      if (wrong.test(id)) reportMisnamed(reader, id, id.replace(wrong, right));
    }
  }
}

/** Only the game's own atlases are read, and only in its namespace. Other names may be a mod's. */
export function reportUnreadAtlases(reader: Reader, { itemsAtlas, effectSprites }: VersionRules): void {
  const instead = new Map([
    ...ATLAS_IDS.map(pathOf).map((name) => [name, name] as const),
    ['items', itemsAtlas ? 'items' : 'blocks'],
    ['mob_effects', effectSprites ? 'gui' : 'mob_effects'],
  ]);
  for (const id of reader.list('atlases', '.json')) {
    const name = instead.get(pathOf(idOfFile(id, 'atlases', '.json')));
    if (name) reportMisnamed(reader, id, `minecraft:atlases/${name}.json`);
  }
}

/** Beside a file with the right name, the other is only its source. */
export function reportMisnamed(reader: Reader, id: Id, meant: Id): void {
  const file = reader.get(id);
  if (!file || isFromBase(file) || reader.stack(meant).some(({ pack }) => pack === file.pack)) return;
  const path = `assets/${namespaceOf(meant)}/${pathOf(meant)}`;
  const message = `The game does not look for a file of this name. Save it as ${path}.`;
  reader.report(problemAt(file, { severity: 'warning', code: 'file/misnamed', message }));
}
