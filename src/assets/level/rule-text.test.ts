import { expect, test } from 'vitest';
import { ruleOf } from '../connected/testing/rules.ts';
import { readRules, withRules } from './rule-text.ts';

test.each([
  'method=ctm_compact;tiles=0-5;ctm.3=5;matchBlocks=stone oak_log:axis=x;minHeight=3;name=!iregex:a.*;biomes=plains',
  'method=overlay_random;tiles=0 <skip>;weights=1 2;matchTiles=dirt;tintIndex=0;tintBlock=fern',
])('a rule comes back whole from its text: %s', async (keys) => {
  const placed = {
    number: 7,
    rule: ruleOf(keys),
    present: Uint8Array.of(1, 0),
    places: Float32Array.of(-1, 3 / 8192),
    tint: 'grass',
  };
  const book = withRules(withRules(new Blob([]), [placed]), [{ ...placed, number: 71 }]);
  expect(await readRules(book, new Set([7]))).toStrictEqual([placed]);
});
