import type { SkyView, Subject } from '../../../assets/scene.ts';
import { MOON_PHASE_NAMES } from '../../../core/environment.ts';
import { type Id, namespaceOf, pathOf } from '../../../core/identifier.ts';
import { stackOf } from '../../../core/item-stack.ts';
import { itemSubject } from './items.ts';
import { stemOf } from './sources.ts';
import { onStand } from './worn.ts';

const GLINT = { 'minecraft:enchantment_glint_override': true };

const sky = (view: SkyView): Subject => ({ kind: 'sky', name: view, view });
const block = (state: string): Subject => ({ kind: 'blocks', name: state, blocks: [{ state, at: [0, 0, 0] }] });

function fluid(name: string): Subject {
  const levels = [4, 2, 0].map((level) => ({ state: `${name}[level=${level}]`, at: [level / 2, 0, 0] as const }));
  return { kind: 'blocks', name, blocks: [{ state: 'glass', at: [0, 0, 1] }, ...levels] };
}

/** The files that the renderer asks for by name, by their path in any version. The first that matches counts. */
const USES: readonly (readonly [RegExp, Subject])[] = [
  [/^textures\/environment\/(celestial\/)?sun\.png/, sky('sun')],
  [/^textures\/environment\/moon_phases\.png/, sky('moon')],
  [/^textures\/environment\/rain\.png/, sky('rain')],
  [/^textures\/environment\/snow\.png/, sky('snow')],
  [/^textures\/environment\/end_sky\.png/, sky('end')],
  [/^textures\/block\/water_(still|flow|overlay)\.png/, fluid('water')],
  [/^textures\/block\/lava_(still|flow)\.png/, fluid('lava')],
  [/^textures\/misc\/enchanted_glint_item\.png/, itemSubject(stackOf('minecraft:diamond_sword', 1, GLINT))],
  [/^textures\/misc\/enchanted_glint_(armor|entity)\.png/, onStand('glint', 'minecraft:iron', GLINT)],
  [
    /^textures\/misc\/shadow\.png/,
    {
      kind: 'entity',
      name: 'item_display, shadow_radius 1',
      type: 'minecraft:item_display',
      data: { item: { ...stackOf('minecraft:apple') }, shadow_radius: 1 },
    },
  ],
  [/^shaders\/core\/.*clouds/, sky('clouds')],
  [/^shaders\/core\/stars/, sky('stars')],
  [/^shaders\/core\/.*end_(portal|gateway)/, block('end_portal')],
];

export function builtInSubject(file: Id): Subject | undefined {
  const path = pathOf(file);
  const isGames = namespaceOf(file) === 'minecraft';
  const phase = MOON_PHASE_NAMES.findIndex((name) => path === `textures/environment/celestial/moon/${name}.png`);
  if (isGames && phase >= 0) return { kind: 'sky', name: stemOf(file), view: 'moon', phase };
  const use = isGames ? USES.find(([pattern]) => pattern.test(path))?.[1] : undefined;
  return use ?? (/^shaders\/(core|include)\//.test(path) ? { kind: 'sampler', name: stemOf(file) } : undefined);
}
