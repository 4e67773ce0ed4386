import type { Json } from '../../core/item-stack.ts';
import { plainText } from '../../core/text/runs.ts';
import { textIn } from '../displays/fields.ts';
import { fieldOf } from '../entities/data-fields.ts';

/** Of an entity's or a block entity's NBT, without its styles. */
export function customNameIn(data: Json | undefined, resourceFormat: number): string | undefined {
  const name = fieldOf(data, 'CustomName');
  return name === undefined ? undefined : plainText(textIn(name, resourceFormat), () => undefined) || undefined;
}
