import { type SpecialModel, specialOf } from '../../../src/assets/block-entities/specials.ts';
import { ENTITY_BLOCKS } from '../blocks/entities.ts';
import { fixtureSheets } from '../entities/fixtures.ts';
import { withShulkerHead } from '../entities/mobs.ts';
import type { ExtraFiles } from '../extras.ts';
import { pose } from '../models/cubes.ts';
import type { Model } from '../models/model.ts';
import { renderTexture, type Style } from '../styles/style.ts';

/** By path in the namespace. */
type File = readonly [path: string, content: ExtraFiles[string] | Promise<Uint8Array>];

function images({ ramp }: Style): File[] {
  return fixtureSheets().map(([name, sheet]) => {
    const frames = [name.startsWith('shulker/') ? withShulkerHead(sheet) : sheet];
    return [
      `textures/entity/${name}.png`,
      renderTexture(ramp, { frames, tinted: /banner\/(?!banner)|shield\/(?!shield)/.test(name) }),
    ];
  });
}

interface ItemLook {
  /** The model that gives it its display transforms. */
  readonly base: string;
  /** In the inventory: how far it is raised, in pixels, and its scale. */
  readonly raised: number;
  readonly scale: number;
  /** For geometry that comes upside down: the height of its origin, and its scale. */
  readonly upended?: readonly [height: number, scale: number];
}

function itemLook({ type, kind }: SpecialModel): ItemLook {
  if (type === 'banner') return { base: 'template_banner', raised: -3.5, scale: 0.5, upended: [0, 0.6667] };
  if (type === 'shulker_box') return { base: 'template_shulker_box', raised: 0, scale: 0.625, upended: [1.5, 1] };
  if (kind === 'dragon') return { base: 'dragon_head', raised: 1.5, scale: 0.5, upended: [0, 1] };
  if (type.endsWith('head')) return { base: 'template_skull', raised: 3.5, scale: 1, upended: [0, 1] };
  if (type === 'shield') return { base: type, raised: 0, scale: 0.65, upended: [0.5, 1] };
  if (type === 'trident') return { base: type, raised: 0, scale: 0.55, upended: [1.2, 1] };
  if (type === 'conduit') return { base: type, raised: 0, scale: 1, upended: [0.5, 1] };
  return { base: type === 'chest' ? 'template_chest' : type, raised: 0, scale: type === 'bell' ? 1 : 0.6 };
}

function itemFiles(name: string): File[] {
  const model = name === 'trident' ? ({ type: name } as const) : specialOf(`minecraft:${name}`);
  if (!model || name.includes('wall_')) return [];
  const { base, raised, scale, upended } = itemLook(model);
  const transformation = upended && {
    translation: [0.5, upended[0], 0.5],
    left_rotation: [1, 0, 0, 0],
    scale: [upended[1], upended[1], upended[1]],
    right_rotation: [0, 0, 0, 1],
  };
  const held = pose([0, -45, 0], [0, 0, 0], scale * 0.6);
  const display = {
    gui: pose([30, model.type === 'banner' ? 20 : 45, 0], [0, raised, 0], scale),
    firstperson_righthand: held,
    firstperson_lefthand: held,
    ground: pose([0, 0, 0], [0, 3, 0], scale * 0.45),
    fixed: pose([0, 180, 0], [0, raised, 0], scale * 0.85),
    on_shelf: pose([0, 0, 0], [0, 0, 0], scale * 1.6),
  };
  const template: Model = { textures: { particle: 'minecraft:block/oak_planks' }, display };
  return [
    [`items/${name}.json`, { model: { type: 'special', base: `minecraft:item/${base}`, model, transformation } }],
    [`models/item/${base}.json`, template],
  ];
}

export async function files(style: Style): Promise<ExtraFiles> {
  const made: File[] = [
    ...images(style),
    ...[...ENTITY_BLOCKS.map(({ name }) => name), 'shield', 'trident'].flatMap(itemFiles),
  ];
  return Object.fromEntries(
    await Promise.all(made.map(async ([path, content]) => [`assets/minecraft/${path}`, await content])),
  );
}
