import { expect, test } from 'vitest';
import { atlasesListener } from '../atlases/listener.ts';
import { piece } from '../entities/piece.ts';
import { BASE, opaque } from '../models/testing/model-packs.ts';
import { author, outlineOf } from '../testing/author.ts';
import { emissiveListener } from './listener.ts';

const FILE = 'optifine/emissive.properties';
const NAMES =
  'item/stick_e entity/cow entity/cow_e entity/pig entity/bee_e trims/coast trims/coast_amethyst_e block/a block/a_glow';
const IMAGES = Object.fromEntries(NAMES.split(' ').map((name) => [`textures/${name}.png`, opaque()]));
const texture = (name) => `minecraft:textures/${name}.png`;

async function load(packs) {
  const { generation, problems } = await author([emissiveListener, atlasesListener]).save({ vanilla: BASE, ...packs });
  const [{ shown }, atlases] = [generation.valueOf(emissiveListener), generation.valueOf(atlasesListener)];
  const glowOf = (skin, look?) => shown?.glowOf(piece([], skin, look), (id) => atlases[id]);
  return { shown, glowOf, problems: problems.map(outlineOf) };
}

test('items, mobs and trims glow by their namesakes, and an image without its base is ordinary', async () => {
  const { shown, glowOf } = await load({ mine: { ...IMAGES, [FILE]: 'suffix.emissive=_e' } });
  expect(glowOf({ atlas: 'minecraft:items', sprite: 'minecraft:item/stick' }).skin.sprite).toBe(
    'minecraft:item/stick_e',
  );
  expect(glowOf({ file: texture('entity/cow') }, { pipeline: 'entitySolid' })).toMatchObject({
    skin: { file: texture('entity/cow_e') },
    pipeline: 'entityCutoutCull',
  });
  const trimIn = (material) =>
    glowOf({ source: texture('trims/coast'), palette: texture(`palettes/trim/${material}`) });
  expect(trimIn('amethyst').skin).toEqual({ file: texture('trims/coast_amethyst_e') });
  expect([trimIn('gold'), glowOf({ file: texture('entity/pig') }), shown.baseOf(texture('entity/bee_e'))]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('nothing glows without the file, and its top copy counts', async () => {
  expect((await load({ mine: IMAGES })).shown).toBeUndefined();
  const { shown } = await load({
    mine: { ...IMAGES, [FILE]: 'suffix.emissive=_e' },
    top: { [FILE]: 'suffix.emissive=_glow' },
  });
  expect([...shown.files]).toEqual([texture('block/a_glow')]);
});

test('a bad suffix is a warning at its line', async () => {
  const { shown, problems } = await load({ mine: { ...IMAGES, [FILE]: '\nsuffix.emissive=_E' } });
  expect([shown, ...problems]).toEqual([undefined, `warning optifine/skipped mine ${FILE}:2`]);
});
