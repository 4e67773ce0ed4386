import { whatMoved } from '../../assets/moves/moves.ts';
import { compareText, type Id } from '../../core/identifier.ts';
import { describeProblem, type Problem, problemAt } from '../../core/problem.ts';
import { nextSlice } from '../../core/time-slice.ts';
import { compareFormats, type GameVersion, OLDEST_BASE_VERSION } from '../../core/versions.ts';
import { contentsOf, OUTSIDE } from '../../packs/contents.ts';
import { loadPack } from '../../packs/load-pack.ts';
import { compatibilityOf, type FormatRange } from '../../packs/metadata/formats.ts';
import { declaredFormats } from '../../packs/metadata/pack-metadata.ts';
import type { PackContents, PackFiles } from '../../packs/pack-files.ts';
import { type ExportPlan, planPack } from '../export/export.ts';
import { type InputFile, readWhole } from '../export/inputs.ts';
import type { LeftOut } from '../export/left-out.ts';
import type { Output } from '../export/outputs.ts';
import { cutBedsAndSigns } from './beds-and-signs.ts';
import { portDefinitions, portShelves, portSpecialModels } from './definitions.ts';
import { type Change, Draft } from './draft.ts';
import { fileAtPath, GameAssets, type Jar, pathInPack } from './game-assets.ts';
import { dropUndrawnElements, portBlockstates, portModels } from './geometry.ts';
import { splitAtlases } from './items-atlas.ts';
import { objectsIn, typeOf } from './json.ts';
import { portLanguages } from './languages.ts';
import { keepLayerOrder } from './layer-order.ts';
import { listLostTexels } from './lost-texels.ts';
import { type OverlayEntry, overlaysOf, rangeBetween, upgradedMetadata } from './metadata.ts';
import { clearNewOverlays } from './new-layers.ts';
import { convertOverrides } from './overrides.ts';
import { portPalettes } from './palettes.ts';
import { rewriteReferences } from './references.ts';
import { addEquipmentAssets, moveFiles } from './renames.ts';
import { listShaders } from './shaders.ts';
import { cutSheets } from './sheets.ts';
import { portSoundEvents } from './sound-events.ts';
import { paintSpawnEggs } from './spawn-eggs.ts';
import { portTextureMetadata } from './texture-metadata.ts';

export interface UpgradeRequest {
  readonly id: string;
  readonly pack: PackFiles;
  readonly from: Jar;
  readonly to: Jar;
  /** Leaves the pack's files as they are, and puts what the new version needs in an overlay. */
  readonly overlay?: boolean;
  readonly signal?: AbortSignal;
  onProgress?(stepsDone: number, steps: number): void;
}

/** `writeExport` writes it. */
export interface UpgradePlan extends ExportPlan {
  readonly changes: readonly Change[];
  /** What is left for a person to do. */
  readonly problems: readonly Problem[];
  /** The folder of the overlay that was added. */
  readonly overlay?: string;
}

/** In order. Up to `rewriteReferences` files have their old names, and after `moveFiles` their new ones. */
const STEPS: readonly ((draft: Draft) => void | Promise<void>)[] = [
  dropUndrawnElements,
  portSpecialModels,
  convertOverrides,
  portDefinitions,
  portShelves,
  portBlockstates,
  rewriteReferences,
  portLanguages,
  portSoundEvents,
  portModels,
  cutSheets,
  cutBedsAndSigns,
  paintSpawnEggs,
  moveFiles,
  addEquipmentAssets,
  clearNewOverlays,
  portPalettes,
  splitAtlases,
  keepLayerOrder,
  portTextureMetadata,
  listLostTexels,
  listShaders,
  listFonts,
];

/** Ports a resource pack from one version to a later one. Rejects, with the cause, if it is none, or the versions are amiss. */
export async function planUpgrade(request: UpgradeRequest): Promise<UpgradePlan> {
  const { id, pack, from, to, signal, onProgress } = request;
  await refuseAmiss(request);
  const contents = await contentsOf(pack);
  const { files, leftOut } = await everythingOf(id, pack, contents);
  const metadata = await readWhole(files.get('pack.mcmeta') as InputFile);
  const overlays = overlaysOf(metadata);
  const games = await Promise.all([GameAssets.open(from), GameAssets.open(to)]);
  const [older, newer] = games.map(({ version, rules }) =>
    overlays.filter((entry) => rules.packRanges && compatibilityOf(entry, version.formats.assets) === 'compatible'),
  );
  const old = assetsIn(files, ['', ...older.map(({ directory }) => `${directory}/`)]);
  const draft = await Draft.open(id, contents, old, games);
  for (const [at, step] of STEPS.entries()) {
    onProgress?.(at, STEPS.length);
    await nextSlice();
    signal?.throwIfAborted();
    await step(draft);
  }

  // What the pack has for the new version alone was made for it by hand.
  const handmade = assetsIn(
    files,
    newer.filter((entry) => !older.includes(entry)).map(({ directory }) => `${directory}/`),
  );
  const outputs = new Map<string, Output>(files);
  const directory = request.overlay ? freeFolder(files, overlays, to.version) : undefined;
  if (directory) {
    const shown = assetsIn(files, ['', ...newer.map((entry) => `${entry.directory}/`)]);
    for (const [file, output] of draft.outputs()) {
      if (output !== shown.get(file) && !handmade.has(file)) outputs.set(`${directory}/${pathInPack(file)}`, output);
    }
  } else {
    for (const root of ['', ...older.map((entry) => `${entry.directory}/`)]) {
      for (const { path } of assetsIn(files, [root]).values()) outputs.delete(path);
    }
    for (const [file, output] of draft.outputs()) outputs.set(pathInPack(file), output);
  }
  const hasFiles = (entry: OverlayEntry): boolean =>
    [...outputs.keys()].some((path) => path.startsWith(`${entry.directory}/`));
  const added = directory ? [{ directory, ...rangeBetween(to.version.formats.assets, to.version.formats.assets) }] : [];
  const entries = [...overlays, ...added].filter(hasFiles);
  const written = upgradedMetadata(metadata, rangeOf(request, metadata), from.version, entries);
  outputs.set('pack.mcmeta', async () => written);

  const changes = directory ? inOverlay(draft.changes(), directory, outputs) : draft.changes();
  changes.push({ path: 'pack.mcmeta', change: 'rewritten', reasons: ['it declares both versions'] });
  const problems = draft.problems.filter(({ path }) => !handmade.has(fileAtPath(path) ?? ''));
  return {
    outputs,
    leftOut,
    overlay: added.find(hasFiles)?.directory,
    changes: changes.sort(byPath),
    problems: [...problems, ...unported(id, [...files.keys()]), ...olderThanFrom(request, metadata, old)].sort(byPath),
  };
}

const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);

/** Why neither version would load the pack, if so. */
export async function loadFault({ id, pack, from, to }: UpgradeRequest): Promise<Problem | undefined> {
  const [first, second] = await Promise.all(
    [from, to].map(({ version }) => loadPack({ id, files: pack, tree: 'assets', version })),
  );
  return first.ok || second.ok ? undefined : first.problem;
}

async function refuseAmiss(request: UpgradeRequest): Promise<void> {
  const { id, pack, from, to } = request;
  if (compareFormats(from.version.formats.assets, to.version.formats.assets) > 0) {
    throw new Error(`${to.version.id} is older than ${from.version.id}. A pack can only be ported to a later version.`);
  }
  const fault = await loadFault(request);
  if (fault) throw new Error(describeProblem(fault));
  const has = (tree: string): boolean => [...pack.files.keys()].some((path) => path.split('/', 2).includes(tree));
  if (has('data') && !has('assets')) throw new Error(`${id} is a data pack. Only resource packs can be ported.`);
}

/** More than an export takes: the result is worked on, so its sources and notes come along. */
async function everythingOf(
  id: string,
  pack: PackFiles,
  contents: PackContents,
): Promise<{ files: Map<string, InputFile>; leftOut: LeftOut[] }> {
  const plan = await planPack(id, pack);
  const files = new Map(plan.outputs as ReadonlyMap<string, InputFile>);
  const wanted = new Set(
    plan.leftOut.flatMap(({ path, reason }) => (/^(editor|name|unread)$/.test(reason) ? path : [])),
  );
  for (const { path, size } of contents.files) {
    if (wanted.has(path) && !path.startsWith(OUTSIDE))
      files.set(path, { pack: id, path, size, role: 'other', contents });
  }
  const strays = [...files.keys()].filter((path) => path.split(/[/\\]/).some((step) => /^\.{0,2}$/.test(step)));
  for (const path of strays) files.delete(path);
  const leftOut = plan.leftOut.filter(({ path }) => !files.has(path));
  return { files, leftOut: [...leftOut, ...strays.map((path) => ({ pack: id, path, reason: 'name' as const }))] };
}

/** Those of a later root win. */
function assetsIn(files: ReadonlyMap<string, InputFile>, roots: readonly string[]): Map<Id, InputFile> {
  const assets = new Map<Id, InputFile>();
  for (const root of roots) {
    for (const [path, file] of files) {
      const id = path.startsWith(root) && fileAtPath(path.slice(root.length));
      if (id) assets.set(id, file);
    }
  }
  return assets;
}

function freeFolder(
  files: ReadonlyMap<string, unknown>,
  overlays: readonly OverlayEntry[],
  { id }: GameVersion,
): string {
  const taken = new Set([
    ...Array.from(files.keys(), (path) => path.split('/')[0]),
    ...overlays.map((each) => each.directory),
  ]);
  let name = `overlay_${id.toLowerCase().replace(/[^a-z0-9]+/g, '_')}`;
  while (taken.has(name)) name += '_2';
  return name;
}

/** With an overlay, the other versions that the pack served are still served. */
function rangeOf({ from, to, overlay }: UpgradeRequest, metadata: Uint8Array): FormatRange {
  const [[older], [newer], [oldest]] = [from.version, to.version, OLDEST_BASE_VERSION].map(
    ({ formats }) => formats.assets,
  );
  const [low, high] = (overlay && declaredFormats(metadata)) || [older, older];
  const first = high >= older ? Math.min(older, Math.max(low, oldest)) : older;
  return rangeBetween([first, 0], [Math.max(newer, high), 0]);
}

/** Nothing leaves the pack's root then. */
function inOverlay(changes: readonly Change[], directory: string, outputs: ReadonlyMap<string, Output>): Change[] {
  return changes
    .map(
      (each): Change => ({
        ...each,
        path: `${directory}/${each.path}`,
        change: each.change === 'moved' ? 'copied' : each.change,
      }),
    )
    .filter(({ path }) => outputs.has(path));
}

function listFonts(draft: Draft): void {
  if (!draft.gains('emSizedFonts')) return;
  for (const [file, { providers }] of draft.jsonIn('font')) {
    if (!objectsIn(providers).some((provider) => typeOf(provider) === 'ttf')) continue;
    draft.warn(
      file,
      'upgrade/font',
      'Since 1.20.5 the "size" of a TrueType font is its em, so its text is larger. Look at it, and lower the size.',
    );
  }
}

/** Only what changed after `from` is ported, so a jar that is too new would leave the rest out without a word. */
function olderThanFrom({ id, from }: UpgradeRequest, metadata: Uint8Array, files: ReadonlyMap<Id, unknown>): Problem[] {
  const [format] = from.version.formats.assets;
  const [, declared = format] = declaredFormats(metadata) ?? [];
  if (declared >= format) return [];
  const stale = [...files.keys()].filter((file) => whatMoved(file, declared, format)?.left).sort(compareText);
  const message = [
    `The pack declares format ${declared}, and ${from.version.id} has ${format}. What changed between them is not ported.`,
    ...stale
      .slice(0, 1)
      .map((file) => `Files that had lost their paths by then: ${stale.length}, such as ${pathInPack(file)}.`),
    compareFormats(from.version.formats.assets, OLDEST_BASE_VERSION.formats.assets) > 0
      ? 'If it is that old, port it from an earlier jar.'
      : 'No earlier jar can be used: restitch check says where each file belongs.',
  ].join(' ');
  const severity = stale.length > 0 ? 'warning' : 'info';
  return [problemAt({ pack: id, path: 'pack.mcmeta' }, { severity, code: 'upgrade/older-pack', message })];
}

function unported(pack: string, paths: readonly string[]): Problem[] {
  const folders = new Set(
    paths.flatMap((path) => /^(data|assets\/[^/]+\/(optifine|mcpatcher|citresewn))\//.exec(path)?.[1] ?? []),
  );
  return Array.from(folders, (path) => {
    const message = `${path === 'data' ? 'Data is not ported: it is kept as it is' : 'The rules that mods read may name what has been renamed'}.`;
    return problemAt({ pack, path }, { severity: 'info', code: 'upgrade/not-ported', message });
  });
}

/** By what was done and why, the commonest first. A file with several reasons is under each. */
export function changeCounts(changes: readonly Change[]): [what: string, changes: Change[]][] {
  const groups = new Map<string, Change[]>();
  for (const each of changes) {
    for (const reason of each.reasons) {
      const what = `${each.change}: ${reason}`;
      if (!groups.get(what)?.push(each)) groups.set(what, [each]);
    }
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
