import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../packs/testing/fuzz.ts';
import { traceTexture } from './model-chain.ts';

test('a variable leads to the same end whatever was traced before it', () => {
  const jump = fc.nat(32).map((at) => `#v${at}`);
  const value = fc.oneof({ weight: 12, arbitrary: fc.constant('next') }, jump, fc.constant('a:stone'));
  const same = fc.property(fc.array(value, { minLength: 30, maxLength: 30 }), (values) => {
    const textures = new Map(values.map((each, at) => [`v${at}`, each === 'next' ? `#v${at + 1}` : each]));
    const links = [{ id: 'a:model', model: { textures } }];
    for (const name of textures.keys()) expect(traceTexture(links, name)).toEqual(traceTexture([...links], name));
  });
  fc.assert(same, seeded(300));
});
