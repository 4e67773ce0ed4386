import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { missingFile, problemAt } from '../../core/problem.ts';
import { mapSliced } from '../../reload/json-folder.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { readKeys, some } from '../optifine/keys.ts';
import type { RuleFile } from '../optifine/rule-use.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { parseVariantRules, type VariantRule } from './parse-rules.ts';
import { RandomEntities, type VariantSet } from './variants.ts';

interface RulesFile {
  readonly file: RuleFile;
  readonly rules: readonly VariantRule[];
  readonly isTimed: boolean;
}

/** A name that ends in a digit takes a dot before its number. */
const VARIANT = /^(?:(.*\d)\.|(.*[^\d./]))(\d+)\.png$/;
/** These go by the rules of the texture whose name they end. */
const FOLLOWER = /_(tame|angry|eyes|overlay)(?=\.png$)/;

/** `stem` is a file of either folder, without its number and its extension. */
function originalOf(stem: string): Id {
  return `${stem.replace(':optifine/random/', ':textures/').replace(':optifine/mob/', ':textures/entity/')}.png`;
}

/** Where both folders have a file, the earlier in `files` wins. */
export async function loadVariants(context: PrepareContext, files: readonly Id[]): Promise<RandomEntities | undefined> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  const { packIds } = context.afterwards().snapshot;
  const ruleFiles = files.filter((id) => id.endsWith('.properties')).reverse();
  const parsed = await context.table({
    name: 'rules',
    rows: LayeredMap.of(new Map(ruleFiles.map((id) => [originalOf(id.slice(0, -'.properties'.length)), id]))),
    inputs: [resourceFormat],
    async compute(rows) {
      const copies = rows.map((row) => row.get(row.input) as Resource);
      const raws = await context.read(copies);
      return mapSliced([...rows.entries()], ([at, row]) => {
        const { id, pack, path } = copies[at];
        return readKeys(
          row,
          copies[at],
          raws[at],
          (keys): RulesFile => ({
            file: { id, pack, path },
            rules: parseVariantRules(keys, resourceFormat),
            isTimed: keys.names().some((key) => /^(moonPhase|dayTime|weather)\./.test(key)),
          }),
        );
      });
    },
  });
  // As one text, so that a repainted variant changes nothing from here on.
  const images = await context.memo('images', [files, parsed, packIds.join('\n')], (reader) =>
    JSON.stringify(usableImages(reader, files, parsed, packIds)),
  );
  return context.memo('random entities', [images, parsed], (reader) => {
    const sets = setsOf(JSON.parse(images), parsed);
    for (const [original, own] of parsed) reportMissing(reader, own, sets, original);
    const timed = [...parsed.values()].flatMap(({ file, isTimed }) => (isTimed ? file.id : []));
    return sets.size > 0 ? new RandomEntities(sets, new Set(timed)) : undefined;
  });
}

type Image = readonly [original: Id, number: number, file: Id];

/** Reports the textures that this version lacks. Variants from below the pack that has the original are left out. */
function usableImages(
  reader: Reader,
  files: readonly Id[],
  parsed: LayeredMap<RulesFile>,
  packIds: readonly string[],
): Image[] {
  const strays = new Map<Id, RuleFile>();
  for (const [original, { file }] of parsed) if (!reader.get(original)) strays.set(original, file);
  const images = files.flatMap((id): Image[] => {
    const [, dotted, plain, number] = VARIANT.exec(id) ?? [];
    if (!(Number(number) >= 2)) return [];
    const original = originalOf(dotted ?? plain);
    const [copy, under] = [reader.get(id) as Resource, reader.get(original)];
    if (!under && !strays.has(original)) strays.set(original, copy);
    return under && packIds.indexOf(copy.pack) >= packIds.indexOf(under.pack) ? [[original, Number(number), id]] : [];
  });
  for (const [original, file] of strays) {
    const message = `No pack provides ${original}, so its variants are never shown. They must lie where this version has the texture, and bear its name.`;
    const missing = missingFile(original, 'textures', '.png');
    reader.report(problemAt(file, { severity: 'warning', code: 'optifine/no-original', message, missing }));
  }
  return images;
}

function setsOf(images: readonly Image[], parsed: LayeredMap<RulesFile>): Map<Id, VariantSet> {
  const byOriginal = new Map<Id, Map<number, Id>>();
  for (const [original, number, file] of images.toReversed()) {
    byOriginal.set(original, (byOriginal.get(original) ?? new Map<number, Id>()).set(number, file));
  }
  return new Map(
    Array.from(byOriginal, ([original, own]): [Id, VariantSet] => {
      const leader = original.replace(FOLLOWER, '');
      const { file, rules = [equalChances(byOriginal.get(leader) ?? own)] } =
        parsed.get(original) ?? parsed.get(leader) ?? {};
      return [original, { images: own, file, rules }];
    }),
  );
}

function equalChances(images: ReadonlyMap<number, Id>): VariantRule {
  const variants = [1];
  while (images.has(variants.length + 1)) variants.push(variants.length + 1);
  return { key: '', line: undefined, variants, weights: undefined, conditions: [] };
}

function reportMissing(
  reader: Reader,
  { file, rules }: RulesFile,
  sets: ReadonlyMap<Id, VariantSet>,
  original: Id,
): void {
  const stem = original.replace(/.*\/|\.png$/g, '').replace(/\d$/, '$&.');
  const served = [...sets.values()].filter((set) => set.file === file);
  if (served.length === 0 && !reader.list(original.replace(/^.*?:|\/[^/]*$/g, ''), '.png').includes(original)) return;
  for (const { key, line, variants } of rules) {
    const absent = variants.filter((number) => number > 1 && !served.some(({ images }) => images.has(number)));
    if (absent.length === 0) continue;
    const message = `"${key}" needs ${some(absent.map((number) => `${stem}${number}.png`))}, in this pack or one above the original's. Until then the original is shown.`;
    reader.report(problemAt(file, { severity: 'warning', code: 'optifine/missing-image', line, message }));
  }
}
