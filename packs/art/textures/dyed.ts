import { CLAY, DYES } from '../materials.ts';
import { Canvas, ink } from '../paint/canvas.ts';
import { type Color, mix } from '../paint/color.ts';
import { grid } from '../paint/grid.ts';
import { tiled } from '../paint/painters.ts';
import { forEachOf, mipmapped, type Textures } from '../paint/texture.ts';
import { dunes, soil } from './ground.ts';
import { rock } from './rock.ts';

/** `alpha` is that of the pane within its frame. */
function glazing(name: string, color: Color, alpha: number): Textures {
  const frame = ink(color, -0.5, alpha ? 225 : 255);
  const glint = (text: string): Canvas => grid(text, color).retouch((old) => ({ ...old, alpha: alpha ? 170 : 255 }));
  const pane = new Canvas()
    .fill(alpha ? ink(color, 0, alpha) : undefined)
    .outline(frame)
    .bevel(1.2)
    .stamp(glint('...5. ..5.. .5..4 5..4. ..4..'), 2, 2)
    .stamp(glint('..4 .4. 4..'), 11, 11);
  return {
    [name]: mipmapped('mean', pane),
    [`${name}_pane_top`]: new Canvas().fill(frame, [7, 0, 2, 16]).shade(1, [7, 0, 1, 16]),
  };
}

function terracotta(color: Color): Canvas {
  return rock(color).contrast(0.3);
}

export const DYED_TEXTURES: Textures = {
  ...glazing('glass', 0xbfdfe6, 0),
  terracotta: terracotta(CLAY),
  ...forEachOf(DYES, (dye, color) => ({
    [`${dye}_wool`]: tiled('4324 3443 2332 3213', color).contrast(0.55),
    [`${dye}_concrete`]: dunes(color).contrast(0.25).shade(-0.5),
    [`${dye}_concrete_powder`]: soil(color).retouch((old) => ink(color, old.tone * 0.5 + 0.7)),
    [`${dye}_terracotta`]: terracotta(mix(color, CLAY, 0.5)).shade(-0.5),
    ...glazing(`${dye}_stained_glass`, color, 115),
  })),
};
