import { vec3 } from 'gl-matrix';
import { displayMatrix } from '../../assets/items/transforms.ts';
import type { Id } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';
import { type Fields, idIn, numbersIn, objectOf, objectsIn, typeOf } from './json.ts';
import { chainOf, elementsOf, modelsOf, nodesOf, shaperOf, specialIn } from './models.ts';

/** For each kind of special model, an item of the game's that has one. */
const EXAMPLES = new Map(
  Object.entries({
    banner: 'white_banner',
    head: 'zombie_head',
    copper_golem_statue: 'copper_golem_statue',
    bed: 'white_bed',
  }),
);

/** For the definitions that the pack had already. */
export function portSpecialModels(draft: Draft): void {
  if (!draft.from.rules.itemDefinitions) return;
  for (const [file, definition] of draft.jsonIn('items')) {
    for (const node of nodesOf(definition.model)) if (typeOf(node) === 'special') portSpecial(draft, file, node);
  }
}

/** A shelf is a display context of its own, where the game's items look as they do in a frame. */
export function portShelves(draft: Draft): void {
  if (!draft.gains('statueItems')) return;
  for (const [file, definition] of draft.jsonIn('items')) {
    for (const { property, cases } of nodesOf(definition.model)) {
      if (idIn(property) !== 'minecraft:display_context') continue;
      const caseOf = (context: string): Fields | undefined =>
        objectsIn(cases).find(({ when }) => [when].flat().includes(context));
      const framed = caseOf('fixed');
      if (!framed || caseOf('on_shelf')) continue;
      framed.when = [framed.when, 'on_shelf'].flat();
      draft.edited(file, 'an item may lie on a shelf now');
    }
  }
}

function portSpecial(draft: Draft, file: Id, node: Fields): void {
  const special = objectOf(node.model) ?? {};
  const type = typeOf(special);
  const vanilla = (item: string): Fields | undefined => objectOf(draft.to.json(`minecraft:items/${item}.json`)?.model);
  if (type === 'bed' ? draft.gains('modelledBeds') : type.endsWith('_sign') && draft.gains('modelledSigns')) {
    const bed = type === 'bed' && vanilla(`${idIn(special.texture)?.replace('minecraft:', '')}_bed`);
    if (bed) {
      Object.assign(node, { base: undefined, model: undefined }, structuredClone(bed));
      draft.edited(file, 'beds are models now');
    } else
      draft.warn(
        file,
        'upgrade/remodel',
        `The special model "${type}" is gone, so the item is the missing cube. Give it a model.`,
      );
    return;
  }
  if (draft.gains('playerHeadItems') && type === 'head' && special.kind === 'player' && !special.texture) {
    node.model = { type: 'minecraft:player_head' };
    draft.edited(file, 'only "player_head" shows a profile now');
  }
  if (!draft.gains('itemTransformations')) return;
  const { transformation } = specialIn(vanilla(EXAMPLES.get(type) ?? type) ?? {}) ?? {};
  if (!transformation) return;
  node.transformation = transformation;
  draft.edited(file, 'a special model is now placed by its "transformation"');
}

/** For those that were just made too. */
export function portDefinitions(draft: Draft): void {
  const verdicts = new Map<Id, boolean>();
  const isLarge = (model: Id): boolean =>
    verdicts.get(model) ?? !!verdicts.set(model, leavesSlot(draft, model)).get(model);
  for (const [file, definition] of draft.jsonIn('items')) {
    for (const tint of nodesOf(definition.model).flatMap(({ tints }) => objectsIn(tints))) {
      if (typeOf(tint) !== 'map_color' || !draft.to.rules.untintedMaps) continue;
      Object.assign(tint, { type: 'minecraft:constant', value: tint.default, default: undefined });
      draft.edited(file, 'the tint "map_color" is gone');
    }
    if (
      !draft.gains('playerHeadItems') ||
      'oversized_in_gui' in definition ||
      !modelsOf(definition.model).some(isLarge)
    )
      continue;
    definition.oversized_in_gui = true;
    draft.edited(file, 'its icon would now be cut off at its slot');
  }
}

const FLAT = [{ from: [0, 0, 7.5], to: [16, 16, 8.5] }];
/** From the middle of a slot to its edge, and a little for rounding. */
const HALF_SLOT = 0.51;

function leavesSlot(draft: Draft, model: Id): boolean {
  const chain = chainOf(draft, draft.from, model);
  if (!chain.links.some(({ file }) => draft.has(file))) return false;
  const gui = chain.links.map(({ json }) => objectOf(objectOf(json.display)?.gui)).find(Boolean) ?? {};
  const [rotation, translation, scale] = ['rotation', 'translation', 'scale'].map(
    (key) => numbersIn(gui[key], 3) ?? Array(3).fill(Number(key === 'scale')),
  );
  const matrix = displayMatrix(new Map([['gui', { rotation, translation, scale }]]), 'gui');
  const shaper = shaperOf(chain);
  return (shaper ? elementsOf(shaper.json) : FLAT).some((element) => {
    const ends = [element.from, element.to].map((end) => numbersIn(end, 3) ?? [8, 8, 8]);
    return [0, 1, 2, 3, 4, 5, 6, 7].some((corner) => {
      const point = [0, 1, 2].map((axis) => ends[(corner >> axis) & 1][axis] / 16);
      const [x, y] = vec3.transformMat4(point, point, matrix);
      return Math.max(Math.abs(x), Math.abs(y)) > HALF_SLOT;
    });
  });
}
