import { expect, test } from 'vitest';
import { paintScreen } from '../../../assets/gui/screens/screens.ts';
import { outline, painted } from '../../../assets/gui/testing/painted.ts';
import { waypointStylesListener } from '../../../assets/waypoints/listener.ts';
import { rulesFor } from '../../../core/version-rules.ts';
import { chosenGuiSubject } from './chosen-gui.ts';

function paintedFor({ screen: name, state }) {
  const assets = { resourceFormat: 96, has: () => true, nameOf: ({ id }) => id };
  return outline(painted((painter) => paintScreen(painter, { name, ...state }, assets), { format: 96 })).join('\n');
}

test.each([
  ['my:textures/gui/sprites/tooltip/rare/gold_frame.png', 'my:tooltip/rare/gold_frame'],
  ['my:textures/gui/advancements/backgrounds/moss.png', 'my:textures/gui/advancements/backgrounds/moss.png'],
  ['my:textures/quests.png', 'my:textures/quests.png'],
])('%s is painted on its screen', (file, drawn) => {
  expect(paintedFor(chosenGuiSubject(file, rulesFor(96), ['my:quests']))).toContain(drawn);
});

test('a base without tooltip styles has no scene for one', () => {
  expect(chosenGuiSubject('my:textures/gui/sprites/tooltip/gold_frame.png', rulesFor(34), [])).toBeUndefined();
});

test("a waypoint style's sprites lie on the locator bar", () => {
  const styles = new Map([['my:flag', { sprites: ['my:hud/locator_bar_dot/near', 'my:hud/locator_bar_dot/far'] }]]);
  for (const file of ['my:waypoint_style/flag.json', 'my:textures/gui/sprites/hud/locator_bar_dot/far.png']) {
    expect(paintedFor(waypointStylesListener.scene(file, styles))).toMatch(/dot\/near.*\n.*dot\/far/);
  }
});
