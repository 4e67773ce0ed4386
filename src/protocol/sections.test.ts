import { expect, test } from 'vitest';
import { AIR } from '../core/blocks/registry.ts';
import { stateOf } from '../core/blocks/state-names.ts';
import { compact } from '../world/chunk.ts';
import { sampleWorld } from '../world/testing/sample-world.ts';
import { buffersOf, packSections, unpackSections } from './sections.ts';

test('sections survive a transfer, and the sender keeps its own', () => {
  const sections = sampleWorld(0).chunk(-1, 0)?.sections ?? [];
  const packed = packSections(sections);
  expect(packed.palette).toContain('minecraft:farmland[moisture=7]');
  const received = unpackSections(structuredClone(packed, { transfer: buffersOf(packed) }));
  expect(received).toEqual(sections.map(({ states, light }) => ({ states: compact(states), light: compact(light) })));
});

test('states go by their names, and an unknown one is air', () => {
  const palette = ['minecraft:from_the_future', 'minecraft:oak_log[axis=z]'];
  const sections = [0, 1].map((states) => ({ states, light: 0 }));
  expect(unpackSections({ palette, sections }).map(({ states }) => states)).toEqual([AIR, stateOf('oak_log[axis=z]')]);
});
