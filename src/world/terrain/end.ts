import { stateOf } from '../../core/blocks/state-names.ts';
import { type Chunk, emptyChunk, setStateIn } from '../chunk.ts';
import { type Box, layBoxes } from './boxes.ts';
import { noise, ramp } from './noise.ts';

// One island in the void. Its middle is bare, since a teleport from the spawn arrives there.

const RADIUS = 64;
const GROUND = 63;
const DEPTH = 36;
/** The ground is level this far from the middle. */
const PLAIN = 28;
const PILLARS = { count: 8, ring: 38 };

function pillar(index: number): Box[] {
  const angle = (2 * Math.PI * (index + 0.5)) / PILLARS.count;
  const [x, z] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(PILLARS.ring * share));
  const top = GROUND + 13 + 3 * ((index * 3) % PILLARS.count);
  return [
    ['obsidian', [x - 2, GROUND - 6, z - 1], [x + 2, top, z + 1]],
    ['obsidian', [x - 1, GROUND - 6, z - 2], [x + 1, top, z + 2]],
    ['bedrock', [x, top + 1, z]],
    ['fire', [x, top + 2, z]],
  ];
}

function chorus(x: number, z: number, height: number): Box[] {
  const fork = GROUND + height;
  return [
    ['chorus_plant[down=true,up=true]', [x, GROUND + 1, z], [x, fork - 1, z]],
    ['chorus_plant[down=true,east=true,west=true]', [x, fork, z]],
    ['chorus_plant[east=true,up=true]', [x - 1, fork, z]],
    ['chorus_plant[west=true,up=true]', [x + 1, fork, z]],
    ['chorus_plant[down=true,up=true]', [x + 1, fork + 1, z]],
    ['chorus_flower[age=5]', [x - 1, fork + 1, z]],
    ['chorus_flower', [x + 1, fork + 2, z]],
  ];
}

const FOUNTAIN: readonly Box[] = [
  ['bedrock', [-3, GROUND, -14], [3, GROUND + 1, -10]],
  ['bedrock', [-2, GROUND, -15], [2, GROUND + 1, -9]],
  ['end_portal', [-2, GROUND + 1, -13], [2, GROUND + 1, -11]],
  ['end_portal', [-1, GROUND + 1, -14], [1, GROUND + 1, -10]],
  ['bedrock', [0, GROUND + 1, -12], [0, GROUND + 4, -12]],
  ['wall_torch[facing=south]', [0, GROUND + 3, -11]],
  ['dragon_egg', [0, GROUND + 5, -12]],
];

const HUT: readonly Box[] = [
  ['end_stone_bricks', [-16, GROUND + 1, -14], [-10, GROUND + 4, -8]],
  ['air', [-15, GROUND + 1, -13], [-11, GROUND + 4, -9]],
  ['air', [-13, GROUND + 1, -8], [-13, GROUND + 2, -8]],
  ['magenta_stained_glass', [-10, GROUND + 2, -12], [-10, GROUND + 3, -10]],
  ['purpur_block', [-17, GROUND + 5, -15], [-9, GROUND + 5, -7]],
  ...[-16, -10].flatMap((x) =>
    [-14, -8].flatMap((z): Box[] => [
      ['purpur_pillar', [x, GROUND + 1, z], [x, GROUND + 4, z]],
      ['end_rod[facing=up]', [x, GROUND + 6, z]],
    ]),
  ),
];

const BUILT: readonly Box[] = [
  ...Array.from({ length: PILLARS.count }, (_, index) => pillar(index)).flat(),
  ...chorus(10, -9, 3),
  ...chorus(14, -13, 5),
  ...chorus(9, -17, 4),
  ...FOUNTAIN,
  ...HUT,
];

/** The blocks of a chunk, unlit. They depend on the seed and the place alone. */
export function endChunk(seed: number, chunkX: number, chunkZ: number): Chunk {
  const chunk = emptyChunk(chunkX, chunkZ);
  const stone = stateOf('end_stone');
  for (let column = 0; column < 256; column++) {
    const [x, z] = [chunkX * 16 + (column & 15), chunkZ * 16 + (column >> 4)];
    const away = Math.hypot(x, z);
    const outward = ramp(PLAIN, RADIUS, away);
    const inland = 1 - (away + 6 * noise(seed + 60, x, z, 24)) / RADIUS;
    if (inland <= 0) continue;
    const top = Math.round(GROUND + outward * (2 * noise(seed + 61, x, z, 16) - 4));
    const depth = DEPTH * Math.sqrt(inland) * (1 + 0.2 * noise(seed + 62, x, z, 7));
    for (let y = Math.round(top - depth); y <= top; y++) setStateIn(chunk, x, y, z, stone);
  }
  layBoxes(chunk, BUILT);
  return chunk;
}
