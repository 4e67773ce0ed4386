import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseProperties } from '../../formats/properties.ts';
import { seeded } from '../../packs/testing/fuzz.ts';
import { DEFAULT_PROPERTIES, parseSettings } from './settings.ts';

const parse = (text) => parseSettings(Buffer.from(text));
const HASH = 'ab'.repeat(20);

describe("Java's format", () => {
  test.each([
    ['a=b', { a: 'b' }],
    ['  a  :  b = c ', { a: 'b = c ' }],
    ['a b\rc', { a: 'b', c: '' }],
    ['#a=b\\\n!c=d\ne=#f', { e: '#f' }],
    ['a=https\\://x/\\u00e9\\n\\q', { a: 'https://x/é\nq' }],
    ['a\\ b\\==c', { 'a b=': 'c' }],
    ['a=b,\\\r\n    #c\nd=e\\\\\nf=g\\', { a: 'b,#c', d: 'e\\', f: 'g' }],
    ['a=1\na=2', { a: '2' }],
  ])('%j', (text, expected) => {
    expect(Object.fromEntries([...parseProperties(text)].map(([key, { value }]) => [key, value]))).toEqual(expected);
  });

  test('fuzz: any key and value come back from their escaped form', () => {
    const escaped = (text) =>
      text
        .replace(/[\\=:#! ]/g, '\\$&')
        .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    const anyText = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
    const property = fc.property(anyText, anyText, (key, value) => {
      expect([...parseProperties(`${escaped(key)} = ${escaped(value)}\r\n`)]).toEqual([[key, { value, line: 1 }]]);
    });
    fc.assert(property, seeded(500));
  });

  test('a broken escape is refused with its line', () => {
    expect(() => parse('\nresource-pack=packs\\ui.zip')).toThrow('server.properties:2: \\u needs four hex digits');
  });
});

describe('settings', () => {
  test('an empty file and the written defaults say the same', () => {
    expect(parse('')).toEqual(parse(DEFAULT_PROPERTIES));
    expect(parse('')).toMatchObject({
      warnings: [],
      settings: { host: '127.0.0.1', port: 7326, requiresPack: false, pack: undefined },
    });
    expect(parse('').settings.initialPacks).toEqual({ enabled: ['vanilla'], disabled: [] });
  });

  test('a file as Windows saves it gives the same', () => {
    const text = 'require-resource-pack=TRUE\nresource-pack=é.zip\ninitial-disabled-packs=file/a, file/b\n';
    expect(parse(`\ufeff${text.replaceAll('\n', ' \r\n')}`)).toEqual(parse(text));
    expect(parse(text).settings).toMatchObject({
      pack: { url: 'é.zip', required: true },
      initialPacks: { disabled: ['file/a', 'file/b'] },
    });
    expect(() => parseSettings(Buffer.from(text, 'utf16le'))).toThrow('Save it as UTF-8');
    expect(parseSettings(Buffer.from(text, 'latin1')).warnings).toEqual([expect.stringMatching(/:2: .* UTF-8/)]);
  });

  test.each([
    ['level-seed=\nlevel-type=minecraft\\:normal', undefined, undefined],
    ['level-seed=-7\nlevel-type=FLAT', -7, 'minecraft:classic_flat'],
    ['level-seed=ab\nlevel-type=mine:void', 97 * 31 + 98, 'mine:void'],
    ['level-type=', undefined, undefined],
  ])('a new world, with %j', (text, seed, preset) => {
    expect(parse(text)).toMatchObject({ warnings: [], settings: { seed, preset } });
  });

  test.each([
    ['', { id: '90015098-3cd2-3fb0-9696-3f7d28e17f72', hash: '', required: false }],
    [`resource-pack-sha1=${HASH.toUpperCase()}\nresource-pack-hash=${'0'.repeat(40)}`, { hash: HASH }],
    [`resource-pack-hash=${HASH}`, { hash: HASH }],
    ['resource-pack-id=A-0-0-0-1', { id: '0000000a-0000-0000-0000-000000000001' }],
    ['resource-pack-prompt={"text"\\:"Hi"}', { prompt: { text: 'Hi' } }],
  ])('the pack, with %j', (text, pack) => {
    expect(parse(`resource-pack=abc\n${text}`)).toMatchObject({ warnings: [], settings: { pack } });
  });

  test.each([
    ['resource-pack-sha1=abc', { pack: { hash: '' } }],
    ['resource-pack-id=abc', { pack: undefined }],
    ['resource-pack-prompt=Hello there', { pack: { prompt: undefined } }],
    ['resource-pack-prompt={"color":"red"}', { pack: { prompt: undefined } }],
    ['require-resource-pack=yes', { requiresPack: false }],
    ['server-port=70000', { port: 7326 }],
    ['level-type=very flat', { preset: undefined }],
  ])('%s is warned of, by its line', (text, settings) => {
    const warnings = [expect.stringContaining(`server.properties:2: ${text.split('=')[0]} is`)];
    expect(parse(`resource-pack=abc\n${text}`)).toMatchObject({ warnings, settings });
  });
});
