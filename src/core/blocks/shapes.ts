/** In blocks, from the cell's lowest corner. */
export type Box = readonly [minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number];
export type Shape = readonly Box[];

/** Reads a property of the state that is being described; '' if it has none. */
export type Values = (property: string) => string;

export const EMPTY: Shape = [];
export const CUBE: Shape = [[0, 0, 0, 1, 1, 1]];

/** Clockwise, seen from above. */
export const COMPASS = ['north', 'east', 'south', 'west'] as const;

export function turned(side: string, quarters: number): string {
  return COMPASS[((COMPASS as readonly string[]).indexOf(side) + quarters) & 3];
}

/** In sixteenths. */
export function box(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): Shape {
  return [[x0 / 16, y0 / 16, z0 / 16, x1 / 16, y1 / 16, z1 / 16]];
}

/** A centred, upright box, in sixteenths. */
export function post(width: number, top: number, bottom = 0): Shape {
  return box(8 - width / 2, bottom, 8 - width / 2, 8 + width / 2, top, 8 + width / 2);
}

/** Turns a shape that is drawn facing north. */
export function facing(side: string, shape: Shape): Shape {
  return shape.map(([x0, y0, z0, x1, y1, z1]): Box => {
    if (side === 'east') return [1 - z1, y0, x0, 1 - z0, y1, x1];
    if (side === 'south') return [1 - x1, y0, 1 - z1, 1 - x0, y1, 1 - z0];
    if (side === 'west') return [z0, y0, 1 - x1, z1, y1, 1 - x0];
    if (side === 'up') return [x0, 1 - z1, y0, x1, 1 - z0, y1];
    if (side === 'down') return [x0, z0, 1 - y1, x1, z1, 1 - y0];
    return [x0, y0, z0, x1, y1, z1];
  });
}

/** A plate on the side that is opposite to `side`, as a ladder hangs. */
export function plate(side: string, thickness: number): Shape {
  return facing(side, box(0, 0, 16 - thickness, 16, 16, 16));
}

export function slab(value: Values): Shape {
  if (value('type') === 'double') return CUBE;
  return value('type') === 'top' ? post(16, 16, 8) : post(16, 8);
}

export function stairs(value: Values): Shape {
  const top = value('half') === 'top';
  const [y0, y1] = top ? [0, 8] : [8, 16];
  const shape = value('shape');
  const [x0, x1] = shape.endsWith('left') ? [0, 8] : [8, 16];
  const step = shape.startsWith('outer') ? box(x0, y0, 0, x1, y1, 8) : box(0, y0, 0, 16, y1, 8);
  const corner = shape.startsWith('inner') ? box(x0, y0, 8, x1, y1, 16) : EMPTY;
  return facing(value('facing'), [...(top ? post(16, 16, 8) : post(16, 8)), ...step, ...corner]);
}

/** A post with an arm towards each side that is connected. */
export function armed(value: Values, centre: Shape, width: number, top: number): Shape {
  const arm = box(8 - width / 2, 0, 0, 8 + width / 2, top, 8);
  const sides = COMPASS.filter((side) => value(side) !== 'false' && value(side) !== 'none');
  return [...centre, ...sides.flatMap((side) => facing(side, arm))];
}

export function door(value: Values): Shape {
  const swing = value('hinge') === 'left' ? 1 : 3;
  return plate(turned(value('facing'), value('open') === 'true' ? swing : 0), 3);
}

export function trapdoor(value: Values): Shape {
  if (value('open') === 'true') return plate(value('facing'), 3);
  return plate(value('half') === 'top' ? 'down' : 'up', 3);
}

/** Something small on a floor, wall or ceiling. */
export function mounted(value: Values, width: number, depth: number): Shape {
  const side = { floor: 'up', ceiling: 'down' }[value('face')] ?? value('facing');
  const edge = 8 - width / 2;
  return facing(side, box(edge, edge, 16 - depth, 16 - edge, 16 - edge, 16));
}

/** A film on each side that is set, as vines grow. */
export function films(value: Values): Shape {
  const sides = [...COMPASS, 'up', 'down'].filter((side) => value(side) === 'true');
  return sides.length > 0 ? sides.flatMap((side) => facing(side, box(0, 0, 0, 16, 16, 1))) : CUBE;
}

/** A carpet that may lack its floor, and climb each wall. */
export function mossCarpet(value: Values): Shape {
  const walls = COMPASS.filter((side) => value(side) !== 'none').flatMap((side) =>
    facing(side, box(0, 0, 0, 16, value(side) === 'tall' ? 16 : 10, 1)),
  );
  if (value('bottom') === 'true') return [...post(16, 1), ...walls];
  return walls.length > 0 ? walls : CUBE;
}

export function rod(side: string, width: number): Shape {
  return facing(side, box(8 - width / 2, 8 - width / 2, 0, 8 + width / 2, 8 + width / 2, 16));
}

export function basin(floor: number): Shape {
  return [...post(16, floor), ...COMPASS.flatMap((side) => plate(side, 2))];
}
