import { isFromBase } from '../../assets/base-pack.ts';
import type { AssetSettings } from '../../assets/settings.ts';
import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { problemAt } from '../../core/problem.ts';
import { rulesFor, type VersionRules } from '../../core/version-rules.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { reportMisnamed } from './misnamed.ts';

interface UnreadFolder {
  readonly folder: string;
  /** Where its files belong. */
  readonly right: string;
  readonly extension: string;
  /** For another version's spelling: the versions that do not read it, in words and by their rules. */
  readonly when?: string;
  applies?(rules: VersionRules): boolean;
  /** In place of the advice to rename it. */
  readonly mend?: string;
}

const SLIPS: readonly UnreadFolder[] = [
  { folder: 'atlas', right: 'atlases', extension: '.json' },
  { folder: 'blockstate', right: 'blockstates', extension: '.json' },
  { folder: 'fonts', right: 'font', extension: '.json' },
  { folder: 'item', right: 'items', extension: '.json' },
  { folder: 'model', right: 'models', extension: '.json' },
  { folder: 'sound', right: 'sounds', extension: '.ogg' },
  { folder: 'texture', right: 'textures', extension: '.png' },
];

const FOLDERS: readonly UnreadFolder[] = [
  ...SLIPS,
  {
    folder: 'models/equipment',
    right: 'equipment',
    extension: '.json',
    when: 'since 1.21.4',
    applies: (rules) => rules.equipmentFolder,
  },
  {
    folder: 'equipment',
    right: 'models/equipment',
    extension: '.json',
    when: 'before 1.21.4',
    applies: (rules) => rules.equipmentAssets && !rules.equipmentFolder,
  },
  {
    folder: 'items',
    right: 'models/item',
    extension: '.json',
    when: 'before 1.21.4',
    applies: (rules) => !rules.itemDefinitions,
    mend: 'Give each item a model in "models/item", with "overrides" for its cases.',
  },
];

/** Any folder of textures can be used, so these are a mistake only in the game's own namespace. */
const BEFORE_1_13 = ['block', 'item'].map(
  (name): UnreadFolder => ({
    folder: `textures/${name}s`,
    right: `textures/${name}`,
    extension: '.png',
    when: "by the game's own models since 1.13",
    mend: `Rename it to "textures/${name}", and give its files the names that the game has for them now.`,
  }),
);

/** Nothing more need be said of such a file. */
export function isInUnreadFolder(id: Id, format: number): boolean {
  return format >= 4 && BEFORE_1_13.some(({ folder }) => id.startsWith(`minecraft:${folder}/`));
}

/** One problem for each pack's folder that this version passes over. A file that also lies in the right one is no mistake. */
export function reportUnreadFolders(reader: Reader, format: number, declared: AssetSettings['declaredFormats']): void {
  const rules = rulesFor(format);
  for (const entry of [...FOLDERS, ...BEFORE_1_13]) {
    const { folder, right, extension, applies, when, mend = `Rename it to "${right}".` } = entry;
    if (applies && !applies(rules)) continue;
    const meantBy = (id: Id): Id => id.replace(`:${folder}/`, `:${right}/`) as Id;
    const byFolder = new Map<string, Resource[]>();
    for (const id of reader.list(folder, extension)) {
      const file = reader.get(id) as Resource;
      if (isFromBase(file) || (BEFORE_1_13.includes(entry) && !isInUnreadFolder(id, format))) continue;
      if (reader.stack(meantBy(id)).some(({ pack }) => pack === file.pack)) continue;
      const key = `${file.pack}\n${namespaceOf(id)}`;
      if (!byFolder.get(key)?.push(file)) byFolder.set(key, [file]);
    }
    for (const [{ id, pack, path }, ...others] of byFolder.values()) {
      if (others.length === 0 && SLIPS.includes(entry)) {
        reportMisnamed(reader, id, meantBy(id));
        continue;
      }
      const count = others.length === 0 ? '1 file' : `${others.length + 1} files`;
      const message = `The folder "${folder}" (${count}) is not read${when ? ` ${when}` : ''}. ${mend}`;
      // Item definitions have no twin to look for, so a pack that is also for later versions may be right.
      const isMeant =
        folder === 'items' &&
        declared?.get(pack)?.some((major) => rulesFor(major).itemDefinitions) &&
        (declared.get(pack)?.[0] ?? 0) <= format;
      const location = { pack, path: path.slice(0, -pathOf(id).length) + folder };
      reader.report(
        problemAt(location, { severity: isMeant ? 'info' : 'warning', code: 'file/unread-folder', message }),
      );
    }
  }
}
