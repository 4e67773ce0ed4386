import type { ExtraFiles } from '../extras.ts';

const SPLASHES = `Sewn while you watch!
Save, and there it is!
Mind the trailing comma!
Top pack wins!
Straight alpha!
No loose threads!
Measure twice, reload once!
Sixteen pixels is plenty!
Nine slices, one sprite!
Drop a zip on me!
Pinned and basted!
Every fault has a line number!
A stitch in time saves F3+T!
Negative space is still space!
Lower case only, please!
Darned good!
Now with fewer checkers!
Cut on the bias!
Naïve café façades!
Patches welcome!
`;

const DOTS = [0, 1, 2, 3].map((at) => `minecraft:default_${at}`);
const BREAK = { period: 60, title: 'restitch.playtime.hours', message: 'restitch.playtime.message' };

export function files(): ExtraFiles {
  return {
    'assets/minecraft/texts/splashes.txt': SPLASHES,
    'assets/minecraft/waypoint_style/default.json': { sprites: DOTS },
    'assets/minecraft/waypoint_style/bowtie.json': { near_distance: 64, sprites: ['minecraft:bowtie', ...DOTS] },
    'assets/minecraft/gpu_warnlist.json': {
      renderer: ['SwiftShader', 'llvmpipe', 'softpipe', 'Basic Render Driver'],
      version: [],
      vendor: [],
    },
    'assets/minecraft/regional_compliancies.json': { KOR: [BREAK] },
  };
}
