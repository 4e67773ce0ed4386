import * as v from 'valibot';

const ENTRY = v.object({
  /** The file's or folder's name. A pack's id is 'file/' and this. */
  name: v.string(),
  /** Names the content in the store. Never reused, so equal identities mean equal content. */
  identity: v.string(),
  /** 'copy' is a folder that was imported as an archive. */
  kind: v.picklist(['archive', 'copy', 'folder', 'url']),
  /** The one folder inside a dropped folder in which the pack was found. */
  wrapper: v.optional(v.string()),
});

/** One damaged item must not cost the user the others. */
function listOf<Schema extends v.GenericSchema>(schema: Schema): v.GenericSchema<unknown, v.InferOutput<Schema>[]> {
  const sound = v.transform((items: unknown[]) => items.filter((item) => v.is(schema, item)));
  return v.fallback(v.pipe(v.array(v.unknown()), sound), []) as v.GenericSchema<unknown, v.InferOutput<Schema>[]>;
}

const CATALOG = v.object({
  packs: listOf(ENTRY),
  /** The client jar. */
  base: v.fallback(v.optional(ENTRY), undefined),
  /** A `resourcepacks` folder. */
  linked: v.fallback(v.optional(ENTRY), undefined),
  /** Bottom first. */
  selection: listOf(v.string()),
  incompatible: listOf(v.string()),
  /** The game version by which `incompatible` was judged. */
  judgedBy: v.fallback(v.optional(v.string()), undefined),
});

export type CatalogEntry = Readonly<v.InferOutput<typeof ENTRY>>;

/** What the user has installed and selected. The contents are stored apart, so that this is cheap to rewrite. */
export type Catalog = Readonly<v.InferOutput<typeof CATALOG>>;

/** An archive, a folder's handle, or a URL. */
export type Content = Blob | FileSystemDirectoryHandle | string;

export const EMPTY_CATALOG: Catalog = v.parse(CATALOG, {});

export function parseCatalog(stored: unknown): Catalog {
  return v.parse(v.fallback(CATALOG, v.parse(CATALOG, {})), stored);
}

export function entriesOf({ packs, base, linked }: Catalog): CatalogEntry[] {
  return [...packs, base, linked].filter((entry) => entry !== undefined);
}

/** `randomUUID` is absent on plain HTTP. */
export function newIdentity(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join('-');
}
