import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, seeded } from '../../packs/testing/fuzz.ts';
import { orFault } from '../../reload/read-json.ts';
import { parseRule } from '../connected/parse-rule.ts';
import { choose } from '../connected/testing/rules.ts';
import { parseVariantRules } from '../random-entities/parse-rules.ts';
import { Keys } from './keys.ts';

const SAMPLES = [
  'method=ctm_compact\ntiles=0-4 a\nctm.3=5\nmatchBlocks=glass oak_log:axis=x,y\nfaces=sides\nheights=(-3)-9\nname=!ipattern:a*b?',
  'method=overlay_random\ntiles=~/a ./b <skip>\nweights=1 2\nmatchTiles=glass\ntintIndex=0\ntintBlock=fern\nlinked=true',
  'method=repeat\nwidth=2\nheight=1\ntiles=0,1\nmatchBlocks=glass\nbiomes=!desert\nresourceCondition=a|b@default',
  'skins.1=1 2-4\nweights.1=1 1 1 1\nname.1=iregex:(a|b).*\nhealth.1=0-50%\nprofessions.1=farmer:1,3-4\nnbt.1.a.*=range:1-2',
];
const FILE = { id: 'minecraft:optifine/ctm/a.properties', pack: 'mine', path: '' };
const AROUND = { resourceFormat: 97, has: () => false, isReplaced: () => false };

test('a damaged .properties file gives rules that can be used, or a fault with a line', () => {
  const texts = fc.oneof(...SAMPLES.map((text) => damaged(new TextEncoder().encode(text))));
  fc.assert(
    fc.property(texts, (bytes) => {
      const text = new TextDecoder().decode(bytes);
      const read = orFault(() => {
        parseVariantRules(new Keys(text), 97);
        return { rule: parseRule(new Keys(text), FILE, AROUND) };
      });
      if ('fault' in read) expect(read.fault.line).toBeGreaterThan(0);
      else if (read.rule) expect(() => choose(read.rule, { '0,0,0': 'glass' }, '0,0,0', 'south')).not.toThrow();
    }),
    seeded(400),
  );
});
