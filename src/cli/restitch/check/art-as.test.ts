import { expect, test } from 'vitest';
import { findVersion } from '../../../core/versions.ts';
import { filesOf } from '../../../packs/testing/files-of.ts';
import { unpackText } from '../../../packs/unpack-file.ts';
import { artAs } from './art-as.ts';
import { GameNames } from './game-names.ts';

test("an older pack's shader is not built with our other half, which is in the latest dialect", async () => {
  const [vertex, fragment] = ['vsh', 'fsh'].map((half) => `assets/minecraft/shaders/core/gui.${half}`);
  const artFiles = await filesOf({ [vertex]: '#include <minecraft:projection.glsl>' });
  const base = { artFiles, stacked: { layers: [{ files: artFiles }] } };
  const pack = { opened: { files: await filesOf({ [fragment]: 'void main() {}' }) } };
  const { stacked } = await artAs(findVersion('1.21.8'), base as never, new GameNames(64), [pack as never]);
  const holders = stacked.layers.filter(({ files }) => files.files.has(vertex));
  expect(holders).toHaveLength(1);
  expect(unpackText((await holders[0].files.read([vertex]))[0])).not.toContain('#include');
});
