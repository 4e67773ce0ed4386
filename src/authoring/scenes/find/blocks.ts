import { blockCatalogOf, choicesIn, describeState } from '../../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../../assets/models/model-assets.ts';
import { storyOf } from '../../../assets/models/model-story.ts';
import { blocksUsing } from '../../../assets/models/users.ts';
import type { Subject } from '../../../assets/scene.ts';
import { blockByName } from '../../../core/blocks/registry.ts';
import { stateName } from '../../../core/blocks/state-names.ts';
import type { Id } from '../../../core/identifier.ts';
import { blocksBetween } from '../../../world/coordinates.ts';
import { namesakeOf } from './sources.ts';

/** With many, in rows, each of its random models has a chance to show. */
export async function blockSubject(
  assets: ModelAssets,
  id: Id,
  state?: number,
  isMany = false,
): Promise<Subject | undefined> {
  const [known, block] = [blockByName(id), (await blockCatalogOf(assets)).get(id)];
  if (!block) return undefined;
  const index = state ?? block.defaultState;
  const name = known ? stateName(known.firstState + index) : describeState(block, index);
  const places = [...blocksBetween([0, 0, 0], isMany ? [4, 0, 4] : [0, 0, 0])];
  return { kind: 'blocks', name, blocks: places.map(([x, , z]) => ({ state: name, at: [2 * x, 0, 2 * z] })) };
}

/** A block that only breaks into the file's particles comes last. */
export async function blockUsing(assets: ModelAssets, file: Id): Promise<Subject | undefined> {
  const catalog = await blockCatalogOf(assets);
  function draws({ model }: { readonly model: Id }): boolean {
    const { links, textures } = storyOf(assets, model);
    const drawn = textures.filter(({ variables }) => variables.some((name) => name !== 'particle'));
    return [...links, ...drawn].some((each) => each.file === file);
  }
  const users = await blocksUsing(assets, new Set([file]));
  const drawing = users.filter(({ block }) => catalog.get(block)?.mentions.some(draws));
  const user = namesakeOf(file, drawing.length > 0 ? drawing : users, ({ block }) => block);
  const block = user && catalog.get(user.block);
  if (!block) return undefined;
  const choicesOf = choicesIn(block);
  const states = [user.state, ...Array(block.space.stateCount).keys()];
  const sure = states.find((state) => choicesOf(state).some((choice) => choice.every(draws)));
  const byChance = sure === undefined ? states.find((state) => choicesOf(state).flat().some(draws)) : undefined;
  return blockSubject(assets, block.id, sure ?? byChance ?? user.state, byChance !== undefined);
}
