import type { Id } from '../core/identifier.ts';
import { messageOf, type Problem, problemAt, SurroundingsError } from '../core/problem.ts';
import type { Tree } from '../core/versions.ts';
import type { StackedPack } from '../packs/pack.ts';
import type { RawFile } from '../packs/pack-files.ts';
import { evaluateFilter } from './hiding.ts';
import type { IdMatcher } from './id-matcher.ts';
import { checkJsonTotal } from './json-total.ts';
import { indexLayer, METADATA_SUFFIX } from './layer-index.ts';
import { copiesOf, forEachTouchedId, isListed, type Layer, stackOf, winnerOf } from './layer-stack.ts';
import { type Listing, listDirectory, updateListing } from './listing.ts';
import { matchingRespelled } from './plural-folders.ts';
import type { Copy, Resource, ResourceFile, Snapshot, SnapshotChanges } from './snapshot.ts';

export interface SnapshotOptions {
  /** Bottom first. */
  readonly packs: readonly StackedPack[];
  readonly tree: Tree;
  readonly match: IdMatcher;
  /** Spares the work that it has done. The result is the same without it, and does not keep it alive. */
  readonly previous?: Snapshot;
}

export function openSnapshot(options: SnapshotOptions): Promise<Snapshot> {
  return LayeredSnapshot.open(options);
}

class LayeredSnapshot implements Snapshot {
  readonly packIds: readonly string[];
  readonly problems: readonly Problem[];
  readonly #layers: readonly Layer[];
  readonly #listing: Listing;
  readonly #namespaces: readonly string[];

  static async open(options: SnapshotOptions): Promise<Snapshot> {
    const previous = options.previous as LayeredSnapshot | undefined;
    const earlier = previous ? previous.#layers : [];
    const { layers, problems } = await stackLayers(options, earlier);
    checkJsonTotal(layers);
    const added: Id[] = [];
    const removed: Id[] = [];
    await forEachTouchedId(layers, earlier, (id) => {
      const listed = isListed(layers, id);
      if (listed !== isListed(earlier, id)) (listed ? added : removed).push(id);
    });
    const listing = await updateListing(previous ? previous.#listing : [], added, removed);
    return new LayeredSnapshot(
      options.packs.map(({ id }) => id),
      layers,
      listing,
      problems,
    );
  }

  constructor(packIds: readonly string[], layers: readonly Layer[], listing: Listing, problems: readonly Problem[]) {
    this.packIds = packIds;
    this.problems = problems;
    this.#layers = layers;
    this.#listing = listing;
    this.#namespaces = [...new Set(layers.flatMap((layer) => [...layer.index.namespaces.keys()]))].sort();
  }

  get isFiltered(): boolean {
    return this.#layers.some(({ hiding }) => hiding?.ids.size);
  }

  get(id: Id): Resource | undefined {
    return winnerOf(this.#layers, id);
  }

  stack(id: Id): readonly Resource[] {
    return stackOf(this.#layers, id);
  }

  copies(id: Id): readonly Copy[] {
    return copiesOf(this.#layers, id);
  }

  idsOf(pack: string): readonly Id[] {
    return [...new Set(this.#layers.flatMap((layer) => (layer.pack === pack ? [...layer.index.byId.keys()] : [])))];
  }

  list(directory: string, extension: string): readonly Id[] {
    return listDirectory(this.#listing, this.#namespaces, directory, extension);
  }

  listingOnly(isListed: (id: Id) => boolean): Snapshot {
    return new LayeredSnapshot(this.packIds, this.#layers, this.#listing.filter(isListed), this.problems);
  }

  namespaces(): readonly string[] {
    return this.#namespaces;
  }

  async read(files: readonly ResourceFile[], mostBytes?: number): Promise<RawFile[]> {
    const results = new Array<RawFile>(files.length);
    await Promise.all(
      [...pathsByLayer(this.#layers, files)].map(async ([{ pack, source }, { paths, positions }]) => {
        try {
          const raw = await source.read(paths, mostBytes);
          scatter(raw, positions, results);
        } catch (cause) {
          throw new SurroundingsError(`${pack} could not be read: ${messageOf(cause)}`, { pack, cause });
        }
      }),
    );
    return results;
  }

  async changedSince(earlier: Snapshot): Promise<SnapshotChanges> {
    const now = this.#layers;
    const before = (earlier as LayeredSnapshot).#layers;
    const [winners, stacks, listed] = [new Set<Id>(), new Set<Id>(), new Set<Id>()];
    function compare(id: Id): void {
      const [winner, oldWinner] = [winnerOf(now, id), winnerOf(before, id)];
      if (!sameResource(winner, oldWinner)) winners.add(id);
      const [copies, oldCopies] = [stackOf(now, id), stackOf(before, id)];
      if (copies.length !== oldCopies.length || copies.some((copy, at) => !sameResource(copy, oldCopies[at]))) {
        stacks.add(id);
      }
      if (id.endsWith(METADATA_SUFFIX)) compare(id.slice(0, -METADATA_SUFFIX.length));
      else if (!winner !== !oldWinner) listed.add(id);
    }
    await forEachTouchedId(now, before, compare);
    return { winners, stacks, listed, namespaces: this.#namespaces.join() !== earlier.namespaces().join() };
  }
}

/** What to read from one layer, and where each of those files stands in the batch. */
interface Share {
  readonly paths: string[];
  readonly positions: number[];
}

function pathsByLayer(layers: readonly Layer[], files: readonly ResourceFile[]): Map<Layer, Share> {
  const shares = new Map<Layer, Share>();
  for (let at = 0; at < files.length; at++) {
    const layer = layerHolding(layers, files[at]);
    const share = shares.get(layer) ?? { paths: [], positions: [] };
    if (share.paths.push(files[at].path) === 1) shares.set(layer, share);
    share.positions.push(at);
  }
  return shares;
}

function layerHolding(layers: readonly Layer[], { pack, path, key }: ResourceFile): Layer {
  for (const layer of layers) if (layer.pack === pack && layer.index.files.get(path)?.key === key) return layer;
  throw new SurroundingsError(`${pack} no longer holds this copy of ${path}.`, { pack });
}

function scatter(raw: readonly RawFile[], positions: readonly number[], results: RawFile[]): void {
  for (let index = 0; index < raw.length; index++) results[positions[index]] = raw[index];
}

async function stackLayers(
  { packs, tree, match }: SnapshotOptions,
  earlier: readonly Layer[],
): Promise<{ layers: Layer[]; problems: Problem[] }> {
  const earlierByName = new Map(earlier.map((layer) => [layer.name, layer]));
  const layers: Layer[] = [];
  const problems: (readonly Problem[])[] = [];
  for (const pack of packs) {
    const roots = [`${tree}/`, ...(pack.overlays ?? []).map((directory) => `${directory}/${tree}/`)].reverse();
    const matcher = pack.hasPluralFolders ? matchingRespelled(match) : match;
    problems.push(pack.problems ?? []);
    for (const [at, layer] of pack.layers.entries()) {
      const name = `${at}/${pack.id}`;
      const before = earlierByName.get(name);
      const index = await indexLayer(pack, layer, roots, before?.index);
      // On the pack's lowest layer, so that it spares the pack's own files.
      const filter = at === 0 ? pack.filter : undefined;
      const hiding = filter && (await evaluateFilter(filter, filterableIds(layers), matcher, before?.hiding));
      layers.push({ name, pack: pack.id, source: layer.files, permanent: layer.permanent ?? false, index, hiding });
      problems.push(hiding?.ranAway ? [runawayProblem(pack)] : [], index.problems);
      const isEmpty = index.byId.size + index.problems.length === 0 && !filter && layer.files.files.has('pack.mcmeta');
      if (isEmpty && tree === 'assets' && pack.layers.length === 1) problems.push([emptyProblem(pack)]);
    }
  }
  return { layers, problems: problems.flat() };
}

function filterableIds(layers: readonly Layer[]): Map<string, Layer['index']['byId']> {
  return new Map(layers.filter((layer) => !layer.permanent).map((layer) => [layer.name, layer.index.byId]));
}

function emptyProblem({ id }: StackedPack): Problem {
  const message =
    'The pack has no file that the game would read, so it changes nothing. ' +
    'Beside pack.mcmeta it needs "assets", in lower case, and in that a namespace, such as "minecraft".';
  return problemAt({ pack: id, path: '' }, { severity: 'info', code: 'pack/empty', message });
}

function runawayProblem({ id, filter }: StackedPack): Problem {
  const message =
    'A regex of this filter takes too long, so the filter is ignored; the game would stall on it. ' +
    'Look for a repeat inside a repeat, such as (.*)*.';
  const fault = { severity: 'error', code: 'pack/filter-runaway', line: filter?.line, message } as const;
  return problemAt({ pack: id, path: 'pack.mcmeta' }, fault);
}

function sameResource(a: Resource | undefined, b: Resource | undefined): boolean {
  return sameCopy(a, b) && sameCopy(a?.metadata, b?.metadata);
}

function sameCopy(a: ResourceFile | undefined, b: ResourceFile | undefined): boolean {
  return a?.pack === b?.pack && a?.path === b?.path && a?.key === b?.key;
}
