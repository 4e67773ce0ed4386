import { BLOCKS, type Property } from '../../core/blocks/registry.ts';
import { compareText, type Id, idOfFile, pathOf } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { dialectOf, nameIn, rulesFor, todaysName } from '../../core/version-rules.ts';
import { JsonDocument } from '../../formats/json/parse.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { type BlockRules, type Choice, holds, type StateSpace, stateSpaceOf } from './blockstate.ts';
import { guessStates } from './guess-states.ts';
import type { LoadedBlockstate } from './load-files.ts';
import { mergeBlockstates } from './merge-blockstates.ts';
import type { ModelAssets } from './model-assets.ts';
import { parseBlockstate } from './parse-blockstate.ts';

/** A block that has a blockstate file. States count from the block's first. */
export interface CatalogBlock extends LoadedBlockstate {
  readonly id: Id;
  readonly space: StateSpace;
  readonly defaultState: number;
}

export type BlockCatalog = ReadonlyMap<Id, CatalogBlock>;

export interface BlockInState {
  readonly block: Id;
  readonly state: number;
}

/** A variant or a part that applies to a state. */
export interface MatchedRule {
  readonly file: ResourceFile;
  readonly line: number;
  /** The variant's key, or the part's condition, as it is written. */
  readonly selector: string;
  readonly choice: Choice;
}

const catalogs = new WeakMap<ModelAssets, Promise<BlockCatalog>>();

/** The game's blocks by name, then those of mods. */
export function blockCatalogOf(assets: ModelAssets): Promise<BlockCatalog> {
  const catalog = catalogs.get(assets) ?? listBlocks(assets);
  catalogs.set(assets, catalog);
  return catalog;
}

async function listBlocks(assets: ModelAssets): Promise<BlockCatalog> {
  const known: CatalogBlock[] = [];
  await forEachSliced(BLOCKS, (block) => {
    const loaded = assets.blockstates.get(nameIn(assets.resourceFormat, block.name));
    if (!loaded) return;
    const { packed, mentions, files } = loaded;
    const defaultState = block.defaultState - block.firstState;
    known.push({ packed, mentions, files, id: block.name, space: block, defaultState });
  });
  const byId = (a: CatalogBlock, b: CatalogBlock): number => compareText(a.id, b.id);
  const blocks = [...known.sort(byId), ...(await foreignBlocks(assets)).sort(byId)];
  return new Map(blocks.map((block) => [block.id, block]));
}

async function foreignBlocks({ snapshot, resourceFormat }: ModelAssets): Promise<CatalogBlock[]> {
  const rules = rulesFor(resourceFormat);
  const foreign = snapshot
    .list('blockstates', '.json')
    .map((file) => ({ id: idOfFile(file, 'blockstates', '.json'), file }))
    .filter(({ id }) => !stateSpaceOf(todaysName(resourceFormat, id) ?? id))
    .map(({ id, file }) => ({ id, files: snapshot.stack(file) }));
  const raw = await snapshot.read(foreign.flatMap(({ files }) => files));
  const blocks: CatalogBlock[] = [];
  let next = 0;
  await forEachSliced(foreign, ({ id, files }) => {
    const documents = files.map(() => orFault(() => readJson(raw[next++], dialectOf('blockstate', rules))));
    const values = documents.map((each) => each instanceof JsonDocument && each.value);
    const space = guessStates(pathOf(id), values);
    if (!space) return;
    const copies = documents.map((each) =>
      each instanceof JsonDocument ? orFault(() => parseBlockstate(each, space, rules)) : each,
    );
    blocks.push({ ...mergeBlockstates(space, copies, rules), id, files, space, defaultState: 0 });
  });
  return blocks;
}

/** What each state draws: nothing, if no rule covers it. */
export function choicesIn({ packed }: CatalogBlock): (state: number) => Choice[] {
  const { variants, variantOfState, multipart = [] }: BlockRules = JSON.parse(packed);
  return (state) => {
    const variant = variants[variantOfState[state]];
    return variant ? [variant] : multipart.filter(({ when }) => holds(when, state)).map(({ apply }) => apply);
  };
}

export function valueIn(state: number, { values, stride }: Property): number {
  return Math.floor(state / stride) % values.length;
}

/** 'minecraft:lantern[hanging=false,waterlogged=false]' */
export function describeState({ id, space }: CatalogBlock, state: number): string {
  const pairs = space.properties.map((property) => `${property.name}=${property.values[valueIn(state, property)]}`);
  return pairs.length > 0 ? `${id}[${pairs.join(',')}]` : id;
}

/** Reads the block's files again, since a reload keeps no lines. The highest file that covers the state decides. */
export async function matchRules(assets: ModelAssets, block: CatalogBlock, state: number): Promise<MatchedRule[]> {
  const rules = rulesFor(assets.resourceFormat);
  const files = block.files.toReversed();

  function matchIn(file: ResourceFile, raw: RawFile): MatchedRule[] | undefined {
    const document = readJson(raw, dialectOf('blockstate', rules));
    const { variants, multipart, spoilsBlock } = parseBlockstate(document, block.space, rules);
    if (spoilsBlock) return [];
    const variant = variants[state];
    if (variant) {
      const path = variant.places[0].path.slice(0, 2);
      return [{ file, line: document.lineOf(path), selector: JSON.stringify(path[1]), choice: variant.choice }];
    }
    const written = (document.value as { multipart: { when?: unknown }[] }).multipart;
    return multipart?.flatMap(({ when, apply: { choice } }, at) => {
      const selector = JSON.stringify(written[at].when ?? {});
      return holds(when, state) ? { file, line: document.lineOf(['multipart', at]), selector, choice } : [];
    });
  }

  const raw = await assets.snapshot.read(files);
  return files.map((file, at) => orFault(() => matchIn(file, raw[at]))).find(Array.isArray) ?? [];
}
