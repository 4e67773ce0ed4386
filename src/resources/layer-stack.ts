import type { Id } from '../core/identifier.ts';
import { LayeredMap } from '../core/layered-map.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { PackFile, PackFiles } from '../packs/pack-files.ts';
import type { Hiding } from './hiding.ts';
import { type LayerIndex, METADATA_SUFFIX } from './layer-index.ts';
import type { Copy, Resource, ResourceFile } from './snapshot.ts';

/** One step of the stack. Nothing is merged across steps, so putting one in or taking one out leaves the rest alone. */
export interface Layer {
  /** Names the same step in other snapshots. */
  readonly name: string;
  readonly pack: string;
  readonly source: PackFiles;
  readonly permanent: boolean;
  readonly index: LayerIndex;
  readonly hiding: Hiding | undefined;
}

const NOTHING_HIDDEN = LayeredMap.of<true>();

/** The position of the highest layer, down to `lowest`, with a copy that no filter hides; or -1. */
function findTop(layers: readonly Layer[], id: Id, lowest = 0): number {
  let hidden = false;
  for (let at = layers.length - 1; at >= lowest; at--) {
    const layer = layers[at];
    if ((!hidden || layer.permanent) && layer.index.byId.has(id)) return at;
    hidden ||= hides(layer, id);
  }
  return -1;
}

export function winnerOf(layers: readonly Layer[], id: Id): Resource | undefined {
  const at = findTop(layers, id);
  if (at < 0) return undefined;
  if (!isDescribed(layers, id)) return resourceIn(layers[at], id, undefined);
  const metadataId = id + METADATA_SUFFIX;
  const metadataAt = findTop(layers, metadataId, at);
  return resourceIn(layers[at], id, metadataAt < 0 ? undefined : fileIn(layers[metadataAt], metadataId));
}

export function stackOf(layers: readonly Layer[], id: Id): Resource[] {
  const metadataId = id + METADATA_SUFFIX;
  const copies: Resource[] = [];
  let hidden = false;
  let metadataHidden = false;
  for (let at = layers.length - 1; at >= 0; at--) {
    const layer = layers[at];
    if ((!hidden || layer.permanent) && layer.index.byId.has(id)) {
      const hasMetadata = (!metadataHidden || layer.permanent) && layer.index.described.has(id);
      copies.push(resourceIn(layer, id, hasMetadata ? fileIn(layer, metadataId) : undefined));
    }
    hidden ||= hides(layer, id);
    metadataHidden ||= hides(layer, metadataId);
  }
  return copies.reverse();
}

export function copiesOf(layers: readonly Layer[], id: Id): Copy[] {
  const copies: Copy[] = [];
  let filteredBy: string | undefined;
  for (const layer of layers.toReversed()) {
    if (layer.index.byId.has(id))
      copies.push({ ...fileIn(layer, id), filteredBy: layer.permanent ? undefined : filteredBy });
    if (hides(layer, id)) filteredBy = layer.pack;
  }
  return copies;
}

export function isListed(layers: readonly Layer[], id: Id): boolean {
  return findTop(layers, id) >= 0 && !id.endsWith(METADATA_SUFFIX);
}

function isDescribed(layers: readonly Layer[], id: Id): boolean {
  for (const layer of layers) if (layer.index.described.has(id)) return true;
  return false;
}

function hides(layer: Layer, id: Id): boolean {
  return layer.hiding?.ids.has(id) ?? false;
}

function fileIn(layer: Layer, id: Id): ResourceFile {
  const { path, size, key } = layer.index.byId.get(id) as PackFile;
  return { id, pack: layer.pack, path, size, key };
}

function resourceIn(layer: Layer, id: Id, metadata: ResourceFile | undefined): Resource {
  const { path, size, key } = layer.index.byId.get(id) as PackFile;
  return { id, pack: layer.pack, path, size, key, metadata };
}

/** Visits, once each, every id whose copies or filters may differ between two stacks. */
export async function forEachTouchedId(
  layers: readonly Layer[],
  earlier: readonly Layer[],
  visit: (id: Id) => void,
): Promise<void> {
  const steady = steadyLayers(layers, earlier);
  const groups: Iterable<Id>[] = [];
  for (const layer of layers) {
    const before = steady.get(layer.name);
    if (before) {
      groups.push(layer.index.byId.changedSince(before.index.byId), hiddenBy(layer).changedSince(hiddenBy(before)));
    }
  }
  const whole = [...layers, ...earlier]
    .filter((layer) => !steady.has(layer.name))
    .flatMap((layer): LayeredMap<unknown>[] => [layer.index.byId, hiddenBy(layer)]);
  // The largest is its own record of what has been seen, which spares copying a jar's ids into a set.
  const [largest = NOTHING_HIDDEN, ...others] = whole.sort((a, b) => b.size - a.size);
  await forEachSliced(largest.keys(), visit);
  const seen = new Set<Id>();
  for (const group of [...groups, ...others.map((ids) => ids.keys())]) {
    await forEachSliced(group, (id) => {
      const known = seen.size;
      if (!largest.has(id) && seen.add(id).size > known) visit(id);
    });
  }
}

/** The earlier selves of layers that kept their order. Of two that swapped, the smaller counts as the one that moved. */
function steadyLayers(layers: readonly Layer[], earlier: readonly Layer[]): Map<string, Layer> {
  const positions = new Map(earlier.map((layer, at) => [layer.name, at]));
  const kept = layers.flatMap((layer) => {
    const was = positions.get(layer.name);
    return was !== undefined && earlier[was].permanent === layer.permanent ? [{ layer, was }] : [];
  });
  const steady = new Map(kept.map(({ layer, was }) => [layer.name, earlier[was]]));
  const weight = (layer: Layer): number => layer.index.byId.size + hiddenBy(layer).size;
  for (const [at, lower] of kept.entries()) {
    for (const upper of kept.slice(at + 1)) {
      if (lower.was < upper.was) continue;
      steady.delete((weight(lower.layer) < weight(upper.layer) ? lower : upper).layer.name);
    }
  }
  return steady;
}

function hiddenBy(layer: Layer): LayeredMap<true> {
  return layer.hiding?.ids ?? NOTHING_HIDDEN;
}
