import { compareText } from '../../core/identifier.ts';
import { isCompound, isList, isNumber, type Nbt, type NbtNumber, shortestFloat } from './nbt.ts';

const SUFFIXES = { byte: 'b', short: 's', int: '', long: 'L', float: 'f', double: 'd' };
const ARRAYS = { byte_array: ['B', 'B'], int_array: ['I', ''], long_array: ['L', 'L'] };
const BARE_KEY = /^(?!(?:true|false)$)[a-z_.][\w.+-]*$/i;

/** On one line, with keys sorted, as the game prints it. */
export function printSnbt(nbt: Nbt): string {
  if (typeof nbt === 'string') return quote(nbt);
  if (typeof nbt === 'boolean') return `${Number(nbt)}b`;
  if (isList(nbt)) return `[${nbt.map(printSnbt).join(',')}]`;
  if (isNumber(nbt)) return digitsOf(nbt) + SUFFIXES[nbt.type];
  if (isCompound(nbt)) {
    const entries = [...nbt].sort(([a], [b]) => compareText(a, b));
    return `{${entries.map(([key, value]) => `${BARE_KEY.test(key) ? key : quote(key)}:${printSnbt(value)}`).join(',')}}`;
  }
  const [letter, suffix] = ARRAYS[nbt.type];
  return `[${letter};${nbt.values.map((value) => value + suffix).join(',')}]`;
}

function digitsOf({ type, value }: NbtNumber): string {
  if (type !== 'float' && type !== 'double') return String(value);
  return String(type === 'float' ? shortestFloat(value) : value).replace(/^-?\d+$/, '$&.0');
}

/** In double quotes, unless the first quote inside is one. */
function quote(text: string): string {
  const mark = /["']/.exec(text)?.[0] === '"' ? "'" : '"';
  const escaped = text.replace(/["'\\]|[^ -\uffff]/g, (character) => {
    if (character === '"' || character === "'") return character === mark ? `\\${mark}` : character;
    return JSON.stringify(character).slice(1, -1);
  });
  return mark + escaped + mark;
}
