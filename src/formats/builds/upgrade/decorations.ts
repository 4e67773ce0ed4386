import type { Json } from '../../../core/item-stack.ts';
import { fieldsIn, finished, itemsIn } from './fields.ts';

const DYES =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(' ');

const PATTERNS: ReadonlyMap<Json | undefined, string> = new Map(
  `b=base bl=square_bottom_left bo=border br=square_bottom_right bri=bricks bs=stripe_bottom bt=triangle_bottom
  bts=triangles_bottom cbo=curly_border cr=cross cre=creeper cs=stripe_center dls=stripe_downleft drs=stripe_downright
  flo=flower glb=globe gra=gradient gru=gradient_up hh=half_horizontal hhb=half_horizontal_bottom ld=diagonal_left
  ls=stripe_left lud=diagonal_up_left mc=circle moj=mojang mr=rhombus ms=stripe_middle pig=piglin rd=diagonal_up_right
  rs=stripe_right rud=diagonal_right sc=straight_cross sku=skull ss=small_stripes tl=square_top_left
  tr=square_top_right ts=stripe_top tt=triangle_top tts=triangles_top vh=half_vertical vhr=half_vertical_right`
    .split(/\s+/)
    .map((pair) => pair.split('=') as [string, string]),
);

export const dyeOf = (number: Json | undefined): string | undefined =>
  typeof number === 'number' ? (DYES[number] ?? DYES[0]) : undefined;

/** From a banner's `Patterns`. A code that the game lacks drew nothing. */
export function patternsOf(layers: Json): Json {
  return itemsIn(layers).flatMap((layer) => {
    const { Pattern, Color } = fieldsIn(layer);
    const pattern = PATTERNS.get(Pattern);
    return pattern ? { pattern: `minecraft:${pattern}`, color: dyeOf(Color) ?? DYES[0] } : [];
  });
}

/** From a head's `SkullOwner`. */
export function profileOf(owner: Json): Json {
  if (typeof owner === 'string') return { name: owner };
  const { Name, Id, Properties } = fieldsIn(owner);
  const properties = Object.entries(fieldsIn(Properties)).flatMap(([name, values]) =>
    itemsIn(values).map((each) => finished({ name, value: fieldsIn(each).Value, signature: fieldsIn(each).Signature })),
  );
  return finished({ name: Name, id: Array.isArray(Id) ? Id : undefined, properties });
}
