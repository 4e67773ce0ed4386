import { isFromBase } from '../../assets/base-pack.ts';
import { VANILLA } from '../../core/built-in.ts';
import type { Id } from '../../core/identifier.ts';
import type { FileLocation, Problem } from '../../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { rulesFor } from '../../core/version-rules.ts';
import type { GameVersion } from '../../core/versions.ts';
import { OUTSIDE } from '../../packs/contents.ts';
import type { StackedPack } from '../../packs/pack.ts';
import { orFault } from '../../reload/read-json.ts';
import { METADATA_SUFFIX } from '../../resources/layer-index.ts';
import type { ResourceFile, Snapshot } from '../../resources/snapshot.ts';
import type { ParsedCopy } from './copies.ts';
import { encodeExact, isExactObject, parseExact } from './exact-json.ts';
import { type ExportPlan, freePath, sortedLeftOut } from './export.ts';
import { flatMetadata, nameOf } from './flat-metadata.ts';
import { type InputFile, type IsOutput, openInput, unpackInput } from './inputs.ts';
import type { LeftOut, Reason } from './left-out.ts';
import { isRuleFile, lowerRuleId, withOwnMatch } from './lower-rule.ts';
import { type MergedKind, mergedKindOf } from './merge.ts';
import type { Output } from './outputs.ts';
import { isLicence } from './roles.ts';

export interface StackToFlatten {
  readonly snapshot: Snapshot;
  /** Bottom first, with the base. */
  readonly packs: readonly StackedPack[];
  readonly version: GameVersion;
  /** Of the stack's reload. They tell which copies the game skips, which must not spoil a merged file. */
  readonly problems?: readonly Problem[];
}

const SKIPS_FILE = /^json\/|\/invalid(-definition)?$/;
const SPOILS_BLOCK = 'blockstate/unknown-condition';
const BAD_FIELD = 'blockstate/invalid';

const placeOf = ({ pack, path }: FileLocation): string => `${pack}\n${path}`;
const pathFor = (id: Id): string => `assets/${id.replace(':', '/')}`;

/** One pack that resolves over the base as the whole stack does. */
export async function planStack(stack: StackToFlatten, isOutput?: IsOutput): Promise<ExportPlan> {
  const absent = stack.packs.find(({ layers }) => layers.length === 0);
  if (absent) throw new Error(`${absent.id} is not loaded, so the stack would lack it. Bring it back, or deselect it.`);
  const baseAt = stack.packs.findIndex(({ id }) => id === VANILLA);
  const packs = await Promise.all(
    stack.packs
      .map((stacked, at) => ({ stacked, isBelowBase: at < baseAt }))
      .filter((_, at) => at !== baseAt)
      .map(async (pack) => ({
        ...pack,
        ...(await openInput(pack.stacked.id, pack.stacked.layers[0].files, isOutput)),
      })),
  );
  const inputs = new Map(packs.flatMap(({ files }) => files).map((file) => [placeOf(file), file]));
  const leftOut: LeftOut[] = packs.flatMap((pack) => pack.leftOut);
  const flattening = new Flattening(stack, inputs, new Set(leftOut.map(placeOf)));
  const ids = packs.flatMap(({ stacked, files }) => files.flatMap((file) => idOf(file, stacked) ?? []));
  for (const id of new Set(
    ids.map((id) => (id.endsWith(METADATA_SUFFIX) ? id.slice(0, -METADATA_SUFFIX.length) : id)),
  )) {
    await flattening.add(id);
    if (sliceIsSpent()) await nextSlice();
  }

  const { outputs, taken } = flattening;
  const { metadata, narrowed } = flatMetadata(packs, stack.version, stack.snapshot.problems);
  for (const pack of narrowed) leftOut.push({ pack, path: 'pack.mcmeta', reason: 'filter' });
  outputs.set('pack.mcmeta', async () => metadata);
  for (const { stacked, files } of packs.toReversed()) {
    for (const file of files.filter((each) => !taken.has(each) && each.path !== 'pack.mcmeta')) {
      const { pack, path } = file;
      if (topWins(file) && !outputs.has(path)) outputs.set(path, file);
      else if (file.role === 'licence' || isLicence(path.split('/')))
        outputs.set(freePath(outputs, creditPath(file, stacked)), file);
      else leftOut.push({ pack, path, reason: flattening.reasonFor(file, stacked) });
    }
  }
  return { outputs, leftOut: sortedLeftOut(leftOut) };
}

/** For files that have no id: the icon, and what mods find in `assets` under names that the game refuses. */
function topWins({ path, role }: InputFile): boolean {
  return role === 'other' && (path === 'pack.png' || path.startsWith('assets/'));
}

function creditPath({ path }: InputFile, pack: StackedPack): string {
  return `credits-${nameOf(pack).replace(/[^\w-]+/g, '_')}-${path.slice(path.startsWith(OUTSIDE) ? OUTSIDE.length : 0)}`;
}

/** Undefined for a file that is no resource in this version. */
function idOf({ path, role }: InputFile, { overlays = [] }: StackedPack): Id | undefined {
  if (role !== 'assets') return undefined;
  const root = ['', ...overlays.map((name) => `${name}/`)].find((each) => path.startsWith(`${each}assets/`));
  return root === undefined ? undefined : path.slice(`${root}assets/`.length).replace('/', ':');
}

/** Decides what each id's file is. */
class Flattening {
  readonly outputs = new Map<string, Output>();
  /** The inputs that are copied or merged. */
  readonly taken = new Set<InputFile>();
  readonly #stack: StackToFlatten;
  readonly #inputs: ReadonlyMap<string, InputFile>;
  readonly #unwanted: ReadonlySet<string>;
  readonly #broken: Set<string>;
  readonly #spoiling: ReadonlySet<string>;
  /** Copies above which none counts. */
  readonly #ending: ReadonlySet<string>;

  constructor(stack: StackToFlatten, inputs: ReadonlyMap<string, InputFile>, unwanted: ReadonlySet<string>) {
    this.#unwanted = unwanted;
    this.#stack = stack;
    this.#inputs = inputs;
    const errors = stack.problems?.filter(({ severity }) => severity === 'error') ?? [];
    this.#broken = new Set(errors.filter(({ code }) => SKIPS_FILE.test(code)).map(placeOf));
    const { keepsLowerBlockstates, keepsHigherBlockstates } = rulesFor(stack.version.formats.assets[0]);
    const placesWith = (wanted: string): string[] => errors.filter(({ code }) => code === wanted).map(placeOf);
    this.#spoiling = new Set([...placesWith(SPOILS_BLOCK), ...(keepsLowerBlockstates ? [] : placesWith(BAD_FIELD))]);
    this.#ending = new Set(keepsLowerBlockstates && !keepsHigherBlockstates ? placesWith(BAD_FIELD) : []);
  }

  async add(id: Id): Promise<void> {
    const { snapshot, packs, version } = this.#stack;
    const winner = snapshot.get(id);
    const kind = mergedKindOf(id, version.formats.assets[0]);
    if (kind) await this.#addMerged(id, kind);
    else if (winner && !isFromBase(winner)) this.#copy(winner);
    if (isRuleFile(id)) this.#addLowerRules(id);

    // The image may be one that only the real game has, or a mod, or a pack that the player adds.
    const metadata = winner ? winner.metadata : snapshot.get(id + METADATA_SUFFIX);
    if (!metadata) return;
    const positionOf = (pack: string): number => packs.findIndex((each) => each.id === pack);
    if (!isFromBase(metadata)) {
      if (winner || positionOf(metadata.pack) > positionOf(VANILLA)) this.#copy(metadata);
    } else if (winner && !isFromBase(winner)) {
      // An image that rises from below the base takes the base's metadata along.
      this.outputs.set(pathFor(metadata.id), () => this.#read(metadata));
    }
  }

  reasonFor(file: InputFile, pack: StackedPack): Reason {
    if (file.role === 'data') return 'data';
    if (file.role !== 'assets') return topWins(file) ? 'replaced' : 'own';
    const id = idOf(file, pack);
    if (!id) return 'overlay';
    const copies = this.#stack.snapshot.copies(id);
    const own = copies.find((copy) => copy.pack === file.pack);
    if (!pack.layers[0].files.files.has(file.path)) throw changed(file);
    if (own?.filteredBy) return 'filtered';
    if (this.#broken.has(placeOf(file))) return 'broken';
    return id.endsWith(METADATA_SUFFIX) && copies[0]?.path === file.path && copies[0] === own
      ? 'undescribed'
      : 'replaced';
  }

  #copy(file: ResourceFile): void {
    if (!this.#unwanted.has(placeOf(file))) this.outputs.set(pathFor(file.id), this.#take(file));
  }

  #take(file: FileLocation): InputFile {
    const input = this.#inputs.get(placeOf(file));
    if (!input) throw changed(file);
    this.taken.add(input);
    return input;
  }

  async #read(file: ResourceFile): Promise<Uint8Array> {
    return unpackInput(file, (await this.#stack.snapshot.read([file]))[0]);
  }

  #addLowerRules(id: Id): void {
    const { snapshot } = this.#stack;
    const isTaken = (other: Id): boolean => this.outputs.has(pathFor(other)) || snapshot.get(other) !== undefined;
    for (const copy of snapshot.stack(id).slice(0, -1).toReversed()) {
      if (isFromBase(copy) || this.#unwanted.has(placeOf(copy))) continue;
      this.#take(copy);
      this.outputs.set(pathFor(lowerRuleId(id, isTaken)), async () => withOwnMatch(id, await this.#read(copy)));
    }
  }

  async #addMerged(id: Id, kind: MergedKind): Promise<void> {
    const wanted = this.#stack.snapshot.stack(id).filter((copy) => !this.#unwanted.has(placeOf(copy)));
    const end = wanted.findIndex((copy) => this.#ending.has(placeOf(copy)));
    const all = end < 0 ? wanted : wanted.slice(0, end);
    const ours = all.filter((copy) => !isFromBase(copy));
    if (ours.length === 0) return;
    const alone =
      ours.find((copy) => this.#spoiling.has(placeOf(copy))) ?? (ours[0] === all.at(-1) ? ours[0] : undefined);
    if (alone) return this.#copy(alone);

    const parsed = await this.#parse(all, kind);
    if ([...parsed.keys()].every(({ isBase }) => isBase)) return;
    const { used, json } = kind.merge([...parsed.keys()]);
    const files = used.map((copy) => parsed.get(copy) as ResourceFile);
    for (const file of files) this.#take(file);
    // Merged again when its turn comes, so that the merged files are never all in memory.
    const merged = async (): Promise<Uint8Array> =>
      encodeExact(kind.merge([...(await this.#parse(all, kind)).keys()]).json);
    if (json !== undefined) this.outputs.set(pathFor(id), merged);
    else if (files.length > 0) this.#copy(files[0]);
  }

  /** Without those that the game skips. */
  async #parse(files: readonly ResourceFile[], { dialect }: MergedKind): Promise<Map<ParsedCopy, ResourceFile>> {
    const parsed = new Map<ParsedCopy, ResourceFile>();
    for (const file of files.filter((each) => !this.#broken.has(placeOf(each)))) {
      const bytes = await this.#read(file);
      const read = orFault(() => ({ json: parseExact(bytes, dialect) }));
      if ('json' in read && isExactObject(read.json)) parsed.set({ json: read.json, isBase: isFromBase(file) }, file);
      else this.#broken.add(placeOf(file));
    }
    return parsed;
  }
}

function changed({ pack, path }: FileLocation): Error {
  return new Error(`${pack} has changed since it was loaded, at ${path}. Reload, and export again.`);
}
