import { compareIds, type Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { mapSliced } from '../../reload/json-folder.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Reader } from '../../reload/recorder.ts';
import { BLOCKS_ATLAS } from '../atlases/atlas.ts';
import type { Guest } from '../atlases/guests.ts';
import { isFromBase } from '../base-pack.ts';
import { readKeys, some } from '../optifine/keys.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { parseRule } from './parse-rule.ts';
import { fileOfTile, isImage, type Rule } from './rule.ts';

/** The very same object for as long as no rule is saved, and no tile comes or goes. */
export interface ConnectedTextures extends Guest {
  /** In the order in which they are tried. One that was not saved stays the same object. */
  readonly rules: readonly Rule[];
  imagesOf(rule: Rule): Id[];
}

const imagesOf = ({ tiles }: Rule): Id[] => tiles.filter(isImage).map(fileOfTile);

/** Every pack's copy of each file is a rule. Undefined if none can be used. */
export async function loadRules(
  context: PrepareContext,
  files: LayeredMap<Id>,
): Promise<ConnectedTextures | undefined> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  const parsed = await context.table({
    name: 'rules',
    rows: files,
    inputs: [resourceFormat],
    async compute(rows) {
      const stacks = rows.map((row) => ({ row, copies: row.stack(row.input) }));
      const raws = await context.read(stacks.flatMap(({ copies }) => copies));
      let next = 0;
      return mapSliced(stacks, ({ row, copies }) => {
        const has = (file: Id): boolean => row.get(file) !== undefined;
        const isReplaced = (file: Id): boolean => row.stack(file).some((copy) => !isFromBase(copy));
        const around = { resourceFormat, has, isReplaced };
        return copies.flatMap(
          (file) => readKeys(row, file, raws[next++], (keys) => parseRule(keys, file, around)) ?? [],
        );
      });
    },
  });
  const { packIds } = context.afterwards().snapshot;
  const rules = await context.memo('order', [parsed, packIds.join('\n')], () =>
    [...parsed.values()].flat().sort(orderIn(packIds)),
  );
  const named = await context.memo('tiles', [rules], () =>
    LayeredMap.of(new Map(rules.flatMap(({ tiles }) => tiles.filter(isImage).map((tile) => [tile, fileOfTile(tile)])))),
  );
  // Apart from the rules, so that a repainted tile changes none of them.
  const present = await context.table({
    name: 'present tiles',
    rows: named,
    compute: async (rows) => rows.map((row) => row.get(row.input)?.id),
  });
  return context.memo('connected textures', [rules, present], (reader): ConnectedTextures | undefined => {
    for (const rule of rules) reportMissing(reader, rule, present);
    if (rules.length === 0) return undefined;
    return { rules, imagesOf, spritesFor: (atlas) => (atlas === BLOCKS_ATLAS ? present : []) };
  });
}

function orderIn(packIds: readonly string[]): (a: Rule, b: Rule) => number {
  return (a, b) =>
    Number(!a.matchTiles) - Number(!b.matchTiles) ||
    b.weight - a.weight ||
    packIds.indexOf(b.file.pack) - packIds.indexOf(a.file.pack) ||
    compareIds(a.file.id, b.file.id);
}

function reportMissing(reader: Reader, { file, line, tiles }: Rule, present: LayeredMap<Id>): void {
  const [id, ...others] = new Set(tiles.filter((tile) => isImage(tile) && !present.has(tile)).map(fileOfTile));
  if (!id) return;
  const more = others.length > 0 ? `, nor ${some(others.map((other) => other.replace(/.*\//, '')))}` : '';
  const message = `No pack provides the tile ${id}${more}. Where one is chosen, the next rule is tried. Add it, or mend the list.`;
  reader.report(
    problemAt(file, { severity: 'warning', code: 'optifine/missing-image', line, message, missing: { id } }),
  );
}
