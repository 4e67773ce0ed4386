import * as v from 'valibot';
import type { Tree } from '../core/versions.ts';

export const CATALOG_VERSION = 2;

const ENTRY = v.object({
  /** The file's or folder's name, numbered if another pack has it. A pack's id is 'file/' and this. */
  name: v.string(),
  /** Names the content in the store. Never reused, so equal identities mean equal content. */
  identity: v.string(),
  /** 'copy' is a folder that was imported as an archive. */
  kind: v.picklist(['archive', 'copy', 'folder', 'url']),
  /** The one folder inside a dropped folder in which the pack was found. */
  wrapper: v.optional(v.string()),
  /** A client jar's: '1.21.4'. */
  gameVersion: v.optional(v.string()),
});

/** One damaged item must not cost the user the others. */
function listOf<Schema extends v.GenericSchema>(schema: Schema): v.GenericSchema<unknown, v.InferOutput<Schema>[]> {
  const sound = v.transform((items: unknown[]) => items.filter((item) => v.is(schema, item)));
  return v.fallback(v.pipe(v.array(v.unknown()), sound), []) as v.GenericSchema<unknown, v.InferOutput<Schema>[]>;
}

function unsetIfDamaged<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const UPDATE = v.object({
  /** The copy that was replaced. The pack in its place has the same name. */
  earlier: ENTRY,
  /** The pack is selected only because of the update, so undoing that deselects it. */
  selectedIt: v.boolean(),
  /** The new copy has not loaded yet, and gives way to the earlier one if it fails to. */
  onTrial: v.boolean(),
});

const ROLLBACK = v.object({
  /** The newest failure. */
  problem: v.object({
    severity: v.literal('fatal'),
    code: v.string(),
    pack: v.string(),
    path: v.string(),
    line: v.optional(v.number()),
    message: v.string(),
  }),
  /** The packs that have failed since a selection last loaded. */
  culprits: v.array(v.string()),
  /** All that was deselected since then, bottom first. */
  cleared: v.array(v.string()),
  /** 'answered': the user has picked another selection, which ends the rollback if it loads. */
  status: v.picklist(['open', 'dismissed', 'answered']),
});

const CATALOG = v.object({
  packs: listOf(ENTRY),
  updates: listOf(UPDATE),
  jars: listOf(ENTRY),
  /** The identity of the jar in use. */
  jar: unsetIfDamaged(v.string()),
  /** A `resourcepacks` folder. */
  linked: unsetIfDamaged(ENTRY),
  /** Bottom first. */
  selection: listOf(v.string()),
  incompatible: listOf(v.string()),
  /** The game version by which `incompatible` was judged. Unset, the next reload judges it anew. */
  judgedBy: unsetIfDamaged(v.string()),
  /** The last selection that loaded, recoveries aside, and the last jar that did. */
  loadedSelection: listOf(v.string()),
  loadedJar: unsetIfDamaged(v.string()),
  rollback: unsetIfDamaged(ROLLBACK),
});

export type CatalogEntry = Readonly<v.InferOutput<typeof ENTRY>>;
export type Update = Readonly<v.InferOutput<typeof UPDATE>>;

/** What the user has installed and selected. The contents are stored apart, so that this is cheap to rewrite. */
export type Catalog = Readonly<v.InferOutput<typeof CATALOG>>;

/** An archive's bytes, a folder's handle, or a URL. */
export type Content = Blob | FileSystemDirectoryHandle | string;

/** A pack or a jar, as it is stored. */
export interface StoredPack {
  readonly entry: CatalogEntry;
  readonly content: Content;
  /** Which trees have files. Known of one that has just been added. */
  readonly trees?: Readonly<Record<Tree, boolean>>;
}

export const EMPTY_CATALOG: Catalog = v.parse(CATALOG, {});

/** It held one jar, and its selection had loaded, or it would have been cleared. */
const VERSION_1 = v.pipe(
  v.looseObject({ version: v.literal(1), base: unsetIfDamaged(ENTRY) }),
  v.transform(({ base, ...rest }) => ({
    ...rest,
    jars: [base],
    jar: base?.identity,
    loadedJar: base?.identity,
    loadedSelection: rest.selection,
  })),
);

export function parseCatalog(stored: unknown): Catalog {
  return v.parse(v.fallback(CATALOG, EMPTY_CATALOG), v.is(VERSION_1, stored) ? v.parse(VERSION_1, stored) : stored);
}

export function entriesOf({ packs, updates, jars, linked }: Catalog): CatalogEntry[] {
  return [...packs, ...updates.map(({ earlier }) => earlier), ...jars, ...(linked ? [linked] : [])];
}

/** Without the entries that fail `keep`, and without what rested on them. */
export function keepingEntries(catalog: Catalog, keep: (entry: CatalogEntry) => boolean): Catalog {
  const packs = catalog.packs.filter(keep);
  const jars = catalog.jars.filter(keep);
  const ifKept = (jar?: string): string | undefined => jars.find(({ identity }) => identity === jar)?.identity;
  return {
    ...catalog,
    packs,
    updates: catalog.updates.filter(({ earlier }) => keep(earlier) && packs.some(({ name }) => name === earlier.name)),
    jars,
    jar: ifKept(catalog.jar),
    loadedJar: ifKept(catalog.loadedJar),
    linked: catalog.linked && keep(catalog.linked) ? catalog.linked : undefined,
  };
}

/** `randomUUID` is absent on plain HTTP. */
export function newIdentity(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join('-');
}
