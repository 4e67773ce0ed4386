import * as v from 'valibot';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import { INVALID_METADATA, naturalNumber, positiveInteger, section } from '../image/metadata.ts';
import type { GuiScaling } from './atlas.ts';

const size = { width: positiveInteger, height: positiveInteger };
const sides = v.object({ left: naturalNumber, top: naturalNumber, right: naturalNumber, bottom: naturalNumber });

const scalingSchema = v.variant('type', [
  v.object({ type: v.literal('stretch') }),
  v.object({ type: v.literal('tile'), ...size }),
  v.object({
    type: v.literal('nine_slice'),
    ...size,
    border: v.union([positiveInteger, sides]),
    stretch_inner: v.nullish(v.boolean(), false),
  }),
]);
const guiMetadata = section({ gui: v.nullish(section({ scaling: v.nullish(scalingSchema) })) });

/** The `gui.scaling` section of a `.mcmeta`. Throws a `FaultError`. */
export function readGuiScaling(document: JsonDocument): GuiScaling | undefined {
  const scaling = checkJson(document, guiMetadata, INVALID_METADATA).gui?.scaling ?? undefined;
  if (scaling?.type !== 'nine_slice') return scaling;
  const { type, width, height, border: given } = scaling;
  const border = typeof given === 'number' ? { left: given, top: given, right: given, bottom: given } : given;
  if (border.left + border.right >= width || border.top + border.bottom >= height) {
    const complaint = `leaves no centre in a sprite of ${width}×${height}. Make it thinner.`;
    throw document.fault(INVALID_METADATA, ['gui', 'scaling', 'border'], complaint);
  }
  return { type, width, height, border, stretchInner: scaling.stretch_inner };
}
