import { tintOf } from '../../../src/assets/models/block-tints.ts';
import { blockByName } from '../../../src/core/blocks/registry.ts';
import { isItem } from '../../../src/core/items.ts';
import type { Block } from '../blocks/block.ts';
import { BLOCK_MODELS, BLOCKS } from '../blocks/catalogue.ts';
import { ENTITY_BLOCKS } from '../blocks/entities.ts';
import type { ExtraFiles } from '../extras.ts';
import { ASSETS, definitionFile, flatModelFile, modelNode } from '../items/files.ts';
import { blockId } from '../models/model.ts';
import { Canvas } from '../paint/canvas.ts';
import { asTexture } from '../paint/texture.ts';
import { renderTexture, type Style } from '../styles/style.ts';
import { BLOCK_TEXTURES } from '../textures/catalogue.ts';

/** Too thin to be seen as a block, so shown as one of their textures. */
const FLAT = /_(pane|bars|chain)$|^((soul_)?torch|ladder|vine|lily_pad|(tall_)?seagrass|wheat)$/;
const PLANT_PARENT = /cross$/;

function tintsOf(name: string): object[] {
  const tint = tintOf(blockByName(name)?.defaultState ?? 0, 0);
  if (!tint) return [];
  return tint.iconColor === undefined
    ? [{ type: 'minecraft:grass', temperature: 0.5, downfall: 1 }]
    : [{ type: 'minecraft:constant', value: tint.iconColor }];
}

/** Both halves, at half their size. */
async function doorFiles(name: string, style: Style): Promise<ExtraFiles> {
  const halves = ['top', 'bottom'].map((half) => asTexture(BLOCK_TEXTURES[`${name}_${half}`]).frames[0]);
  const door = new Canvas(16, 16).paint((x, y) =>
    x >= 4 && x < 12 ? halves[y >> 3].get((x - 4) * 2 + Number(x >= 8), (y % 8) * 2 + (y >> 3)) : undefined,
  );
  return {
    [`${ASSETS}/textures/item/${name}.png`]: await renderTexture(style.ramp, asTexture(door)),
    ...flatModelFile(name, [`item/${name}`]),
    ...definitionFile(name, modelNode(`item/${name}`)),
  };
}

function hasDisplay(name: string): boolean {
  const { display, parent } = BLOCK_MODELS[name];
  return display !== undefined || (parent !== undefined && hasDisplay(parent.replace('minecraft:block/', '')));
}

function itemFiles({ name, models }: Block): ExtraFiles {
  const isPlant = Object.values(models).some(({ parent }) => PLANT_PARENT.test(parent ?? ''));
  const textures = [name.replace(/_pane$/, ''), `${name}_top`, `${name}_stage7`];
  const texture = isPlant || FLAT.test(name) ? textures.find((each) => each in BLOCK_TEXTURES) : undefined;
  if (texture) {
    const tints = asTexture(BLOCK_TEXTURES[texture]).tinted ? tintsOf(name) : [];
    return { ...flatModelFile(name, [`block/${texture}`]), ...definitionFile(name, modelNode(`item/${name}`, tints)) };
  }
  const model =
    [`${name}_inventory`, name, `${name}_bottom`].find((each) => each in BLOCK_MODELS) ?? Object.keys(models)[0];
  if (hasDisplay(model)) return definitionFile(name, modelNode(`block/${model}`, tintsOf(name)));
  return {
    [`${ASSETS}/models/item/${name}.json`]: { parent: blockId(model), display: BLOCK_MODELS.block.display },
    ...definitionFile(name, modelNode(`item/${name}`, tintsOf(name))),
  };
}

export async function files(style: Style): Promise<ExtraFiles> {
  const blocks = BLOCKS.filter((block) => isItem(`minecraft:${block.name}`) && !ENTITY_BLOCKS.includes(block));
  const made = blocks.map((block) => (block.name.endsWith('_door') ? doorFiles(block.name, style) : itemFiles(block)));
  return Object.assign({}, ...(await Promise.all(made)));
}
