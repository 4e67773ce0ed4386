import type { PlayFigures } from '../../ui/hud/debug-screen.tsx';
import type { ClientWorld } from '../../world/client-world.ts';
import type { Pose } from '../../world/pose.ts';

/** What the debug screen says of the world round an eye. */
export function figuresAt(
  world: ClientWorld,
  eye: Pose,
): Pick<PlayFigures, 'biome' | 'skyLight' | 'blockLight' | 'chunks'> {
  const [x, y, z] = [eye.x, eye.y, eye.z].map(Math.floor);
  const light = world.getLight(x, y, z);
  return { biome: world.biomeAt(x, z, y).name, skyLight: light >> 4, blockLight: light & 15, chunks: world.chunkCount };
}
