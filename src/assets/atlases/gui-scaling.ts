import type { JsonCursor } from '../../formats/json/cursor.ts';
import type { GuiScaling } from './atlas.ts';

/** The `gui.scaling` section of a `.mcmeta`. Throws a `FaultError`. */
export function readGuiScaling(metadata: JsonCursor): GuiScaling | undefined {
  const scaling = metadata.given('gui')?.given('scaling');
  if (!scaling) return undefined;
  const type = scaling.at('type').oneOf(['stretch', 'tile', 'nine_slice']);
  if (type === 'stretch') return { type };
  const [width, height] = ['width', 'height'].map((key) => scaling.at(key).integer(1));
  if (type === 'tile') return { type, width, height };
  const border = scaling.at('border');
  const [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map((side) =>
    typeof border.value === 'object' ? border.at(side).integer(0) : border.integer(1),
  );
  const stretchInner = scaling.given('stretch_inner')?.boolean() ?? false;
  if (left + right >= width || top + bottom >= height) {
    throw border.fault(`leaves no centre in a sprite of ${width}×${height}. Make it thinner.`);
  }
  return { type, width, height, border: { left, top, right, bottom }, stretchInner };
}
