import { specialIn } from '../../assets/block-entities/specials.ts';
import { TINT_INDEXES } from '../../assets/models/block-tints.ts';
import { ENTITY_MODEL, GENERATED_MODEL } from '../../assets/models/model-chain.ts';
import { fileIdOf, type Id, idOfFile } from '../../core/identifier.ts';
import { isReshapedAfter, nameIn } from '../../core/version-rules.ts';
import type { Draft } from './draft.ts';
import { type Fields, idIn, listOf, numbersIn, objectOf, objectsIn } from './json.ts';
import { chainOf, elementsOf, facesOf, shaperOf, variantsOf } from './models.ts';

/** Elements that the old version passed over, and that the new one would draw. */
export function dropUndrawnElements(draft: Draft): void {
  for (const [file, model] of draft.jsonIn('models')) {
    if (!Array.isArray(model.elements)) continue;
    const root =
      draft.gains('elementsOverLayers') && chainOf(draft, draft.from, idOfFile(file, 'models', '.json')).root;
    const isEmpty = model.elements.length === 0 && draft.gains('emptyElements');
    if (!isEmpty && root !== GENERATED_MODEL && root !== ENTITY_MODEL) continue;
    delete model.elements;
    draft.edited(file, 'its "elements" were ignored, and would now count');
  }
}

/** Makes each model say to the new version what it said to the old. */
export function portModels(draft: Draft): void {
  for (const [file, model] of draft.jsonIn('models')) {
    if (idIn(model.parent) === ENTITY_MODEL && draft.gains('itemDefinitions')) {
      delete model.parent;
      draft.edited(file, '"builtin/entity" is gone');
    }
    for (const element of elementsOf(model)) {
      if (draft.gains('layerFromTexels')) fitUvs(draft, file, element);
      if (!draft.gains('shadeOverride') || String(element.shade) !== 'false') continue;
      element.shade_direction_override ??= 'up';
      draft.edited(file, '"shade" is no longer read');
    }
  }
}

function usualUvs({ from, to }: Fields): Readonly<Record<string, number[]>> {
  const [[x1, y1, z1], [x2, y2, z2]] = [from, to].map((end) => numbersIn(end, 3) ?? [0, 0, 0]);
  return {
    down: [x1, 16 - z2, x2, 16 - z1],
    up: [x1, z1, x2, z2],
    north: [16 - x2, 16 - y2, 16 - x1, 16 - y1],
    south: [x1, 16 - y2, x2, 16 - y1],
    west: [z1, 16 - y2, z2, 16 - y1],
    east: [16 - z2, 16 - y2, 16 - z1, 16 - y1],
  };
}

/** They showed whatever lay beside the sprite in the atlas. Now they can fail the model. */
function fitUvs(draft: Draft, file: Id, element: Fields): void {
  for (const [side, usual] of Object.entries(usualUvs(element))) {
    const face = objectOf(objectOf(element.faces)?.[side]);
    const uv = numbersIn(face?.uv, 4) ?? usual;
    if (!face || uv.every((each) => each >= 0 && each <= 16)) continue;
    face.uv = uv.map((each) => Math.max(0, Math.min(16, each)));
    draft.edited(file, 'UVs must now stay inside the texture');
    draft.warn(
      file,
      'upgrade/uv',
      'UVs reached outside the texture, which now fails a model. They were cut off at its edge: look at those faces.',
    );
  }
}

export function portBlockstates(draft: Draft): void {
  const { from, to } = draft;
  for (const [file, json] of draft.jsonIn('blockstates')) {
    const block = idOfFile(file, 'blockstates', '.json');
    for (const part of draft.gains('negatesOneTerm') ? objectsIn(json.multipart) : []) {
      if (!/"![^"]*\|/.test(JSON.stringify(part.when) ?? '')) continue;
      part.when = withoutNeither(part.when);
      draft.edited(file, '"!a|b" no longer means neither');
    }
    if (isReshapedAfter(from.format, block) && !isReshapedAfter(to.format, block)) {
      draft.warn(
        file,
        'upgrade/remodel',
        "The block has other properties now. Compare the file with the game's, and rewrite its variants.",
      );
    } else if (specialIn(from.format, block) && !specialIn(to.format, block)) {
      draft.warn(
        file,
        'upgrade/remodel',
        'The game no longer draws this block by itself, so only what this file names is drawn. Delete it, or give it whole models.',
      );
    }
  }
  if (draft.gains('exactTintIndex')) for (const [block, index] of TINT_INDEXES) keepTinted(draft, block, index);
}

function withoutNeither(when: unknown): unknown {
  const terms = Object.entries(objectOf(when) ?? {}).flatMap(([key, value]): Fields[] => {
    if (Array.isArray(value)) return [{ [key]: listOf(value).map(withoutNeither) }];
    const text = String(value);
    return text.startsWith('!')
      ? text
          .slice(1)
          .split('|')
          .map((each) => ({ [key]: `!${each}` }))
      : [{ [key]: value }];
  });
  return terms.length === 1 ? terms[0] : { AND: terms };
}

function keepTinted(draft: Draft, block: Id, index: number): void {
  const file = fileIdOf(nameIn(draft.from.format, block), 'blockstates', '.json');
  for (const { model } of variantsOf(draft.json(file) ?? draft.from.json(file) ?? {})) {
    const shaper = shaperOf(chainOf(draft, draft.from, idIn(model) ?? ''));
    if (!shaper || !draft.has(shaper.file)) continue;
    for (const face of facesOf(shaper.json).filter(({ tintindex }) => Number(tintindex) > index)) {
      face.tintindex = index;
      draft.edited(shaper.file, 'a block is now tinted at one "tintindex" only');
    }
  }
}
