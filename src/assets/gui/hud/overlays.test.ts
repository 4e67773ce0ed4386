import { expect, test } from 'vitest';
import { outline, painted } from '../testing/painted.ts';
import { drawHud, withoutOverlays } from './hud.ts';

test('without its overlays the HUD is that of a player with nothing before the eyes', () => {
  const drawn = (state) => outline(painted((painter) => drawHud(painter, state)));
  const covered = {
    overlays: { brightness: 0.2, worn: ['minecraft:misc/pumpkinblur'], water: { yaw: 0, pitch: 0 } },
    vitals: { health: 7, burning: true, frozen: 0.5, portal: 0.5 },
  };
  const plain = drawn({ vitals: { health: 7 } });
  expect(drawn(covered).filter((part) => /misc\/|block\//.test(part))).toHaveLength(6);
  expect(drawn(withoutOverlays(covered))).toEqual(plain);
});
