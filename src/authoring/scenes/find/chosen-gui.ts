import type { Subject } from '../../../assets/scene.ts';
import { type Id, idOfFile } from '../../../core/identifier.ts';
import { stackOf } from '../../../core/item-stack.ts';
import type { VersionRules } from '../../../core/version-rules.ts';

const TOOLTIP_STYLE = /^([^:]+):textures\/gui\/sprites\/tooltip\/(.+)_(?:background|frame)\.png$/;

/** The GUI's images that only an item or a data pack brings up: a tooltip's style, and the advancements' backgrounds. */
export function chosenGuiSubject(file: Id, rules: VersionRules, backgrounds: readonly Id[]): Subject | undefined {
  const [, namespace, path] = TOOLTIP_STYLE.exec(file) ?? [];
  if (path && rules.tooltipSprites) {
    const style = `${namespace}:${path}`;
    const slots = [stackOf('minecraft:diamond_sword', 1, { 'minecraft:tooltip_style': style })];
    return { kind: 'screen', name: `tooltip, tooltip_style ${style}`, screen: 'tooltip', state: { slots } };
  }
  if (!/:textures\/.*\.png$/.test(file)) return undefined;
  const background = idOfFile(file, 'textures', '.png');
  const isNamed = backgrounds.some((each) => each === file || each === background);
  if (!isNamed && !file.includes(':textures/gui/advancements/backgrounds/')) return undefined;
  const state = { sample: true, background };
  return { kind: 'screen', name: `advancements, background ${background}`, screen: 'advancements', state: { state } };
}
