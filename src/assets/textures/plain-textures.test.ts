import { expect, test } from 'vitest';
import { checkerImage } from '../../formats/image.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { reloader } from '../atlases/testing/reloader.ts';
import { loadTextures } from './plain-textures.ts';

const ids = ['a', 'absent', 'corrupt'].map((name) => `minecraft:textures/${name}.png`);
const listener = { name: 'textures', prepare: (context) => loadTextures(context, ids) };
const files = {
  'textures/a.png': pngOf(2, 1, 7),
  'textures/a.png.mcmeta': { texture: { blur: true } },
  'textures/corrupt.png': 'text',
  'textures/unused.png': 'text',
};

test('textures in use load with their options, and the checker stands in for the absent and corrupt', async () => {
  const { value, codes } = await reloader(listener)(files);
  expect(value.get(ids[0])).toMatchObject({ blur: true, clamp: false, image: { width: 2, height: 1 } });
  expect([value.get(ids[1]).image, value.get(ids[2]).image]).toEqual([checkerImage(), checkerImage()]);
  expect(codes).toEqual(['texture/missing', 'image/not-png']);
});

test('a warm reload decodes only what changed', async () => {
  const reload = reloader(listener);
  const { value } = await reload(files);
  expect((await reload(files)).value).toBe(value);
  expect((await reload({ ...files, 'textures/a.png': pngOf(1, 1, 7) })).work.imagesDecoded).toBe(1);
});
