import type { Id } from '../../../core/identifier.ts';
import type { SheetSize } from '../boxes.ts';
import { ENTITY_KINDS, entityFile, filledIn, isIn, modelNamed, valuesOf } from '../table/table.ts';
import type { Choices, Kind, KindLayer } from '../table/types.ts';

const SQUARE: SheetSize = [16, 16];

/** The choices that draw a layer: one set for each texture that it can have. */
export function choicesDrawing({ options = {} }: Kind, { when = {}, texture = '' }: KindLayer): Choices[] {
  let all: Choices[] = [{}];
  for (const [name, option] of Object.entries(options)) {
    const isNamed = texture.includes(`{${name}}`);
    const allowed = name in when ? [when[name]].flat() : isNamed ? valuesOf(option) : [];
    const values = isNamed ? allowed : allowed.slice(0, 1);
    if (values.length > 0) all = all.flatMap((choices) => values.map((value) => ({ ...choices, [name]: value })));
  }
  return all;
}

/** The layouts of a version's entity textures: by file, and for equipment by its layer type. */
export function sheetsFor(resourceFormat: number): ReadonlyMap<Id | string, SheetSize> {
  const sheets = new Map<string, SheetSize>();
  for (const kind of ENTITY_KINDS.values()) {
    for (const layer of kind.layers.filter((each) => isIn(resourceFormat, each))) {
      const { model, texture, equipment } = layer;
      const sheet = model ? modelNamed(model).sheet : SQUARE;
      if (equipment) sheets.set(equipment, sheet);
      for (const choices of texture ? choicesDrawing(kind, layer) : []) {
        sheets.set(entityFile(filledIn(texture ?? '', kind, choices), resourceFormat), sheet);
      }
    }
  }
  return sheets;
}
