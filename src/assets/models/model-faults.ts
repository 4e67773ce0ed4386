import { compareText, fileIdOf, type Id, pathOf } from '../../core/identifier.ts';
import type { Missing } from '../../core/problem.ts';
import type { JsonPath } from '../../formats/json/parse.ts';
import { quoted } from '../../formats/json/parse.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import type { Blame } from './findings.ts';
import type { FacePlace, Finding, SlotUse } from './model.ts';
import { ENTITY_MODEL, type Link, type TextureTrace } from './model-chain.ts';

// Several files take part in most of these faults. Each goes to one that a pack's author can edit, if there is one,
// and its words never depend on which child met it, so that it is reported once.

type FoundTexture = Extract<TextureTrace, { sprite: Id }>;

/** For a link that has been seen to hold something at fault, which a built-in one never does. */
function fileOf(link: Link): ResourceFile {
  return link.file as ResourceFile;
}

export function isMendable({ file }: Link): boolean {
  return file !== undefined && !isFromBase(file);
}

function pathInPack(id: Id, directory: string, extension: string): string {
  return `assets/${fileIdOf(id, directory, extension).replace(':', '/')}`;
}

function facePath([element, face]: FacePlace, field: string): JsonPath {
  return ['elements', element, 'faces', face, field];
}

/** What a model loses with a parent. */
type Loss = 'cube' | 'faces' | 'nothing';

const LOSSES: Readonly<Record<Loss, Pick<Blame, 'severity' | 'spoils' | 'message'>>> = {
  cube: { severity: 'error', message: 'the model is the missing cube' },
  faces: { severity: 'error', spoils: 'faces', message: 'faces that need its textures show the checker' },
  nothing: {
    severity: 'warning',
    spoils: 'faces',
    message: 'its textures and "display" are lost, though the elements still draw',
  },
};

/** What shows the checker in place of a texture. */
type Place = 'faces' | 'hidden faces' | 'particles';

const PLACES: Readonly<Record<Place, Pick<Blame, 'severity' | 'spoils' | 'message'>>> = {
  faces: { severity: 'error', spoils: 'faces', message: 'faces show the checker' },
  'hidden faces': { severity: 'warning', spoils: 'faces', message: 'faces that others hide have the checker' },
  particles: { severity: 'error', spoils: 'particle', message: "the block's particles show the checker" },
};

export function parentCycle(links: readonly Link[], loss: Loss): Blame {
  const cycle = links.slice(links.findIndex(({ id }) => id === links[links.length - 1].model.parent));
  const [culprit] = cycle.sort((a, b) => Number(isMendable(b)) - Number(isMendable(a)) || compareText(a.id, b.id));
  const cause =
    cycle.length === 1
      ? 'The model is its own parent: it replaces any lower copy, and cannot inherit from it.'
      : `The parent ${culprit.model.parent} leads back to this model.`;
  const message = `${cause} So ${LOSSES[loss].message}, in its children too. Choose another parent.`;
  const code = 'model/parent-cycle';
  return { ...LOSSES[loss], file: fileOf(culprit), at: ['parent'], code, message, cause: culprit.id };
}

function missingModel(id: Id): Missing {
  return { id, directory: 'models', extension: '.json' };
}

export function absentModel(file: ResourceFile, at: JsonPath, model: Id, code: string): Blame {
  const message = `The model ${model} does not exist, so the missing cube is drawn where it is chosen. Correct the id, or add ${pathInPack(model, 'models', '.json')}.`;
  return { file, at, severity: 'error', code, message, missing: missingModel(model), cause: model };
}

export function absentParent(links: readonly Link[], loss: Loss): Blame {
  const [child, { id }] = links.slice(-2);
  const mend = id.startsWith('minecraft:builtin/')
    ? `This version has no such built-in model${id === ENTITY_MODEL ? ': 1.21.4 removed it' : ''}. Remove "parent".`
    : `Correct the id, or add ${pathInPack(id, 'models', '.json')}.`;
  const message = `The parent ${id} does not exist, so ${LOSSES[loss].message}. ${mend}`;
  return {
    ...LOSSES[loss],
    file: fileOf(child),
    at: ['parent'],
    cause: id,
    code: 'model/missing-parent',
    message,
    missing: missingModel(id),
  };
}

export function generatedBlock(links: readonly Link[]): Blame {
  const message = 'A block with a generated item model is not previewed. The game would extrude its layers.';
  return { file: fileOf(links[0]), at: ['parent'], severity: 'info', code: 'model/not-previewed', message };
}

export function ignoredElements(links: readonly Link[]): Blame[] {
  const culprit = links.find((link) => link.model.geometry && isMendable(link));
  if (!culprit) return [];
  const message = `Before 1.21.4 the game ignores the "elements" of a model whose parents end in ${pathOf(links[links.length - 1].id)}. Remove them, or change "parent" to have them drawn.`;
  return [{ file: fileOf(culprit), at: ['elements'], severity: 'warning', code: 'model/elements-ignored', message }];
}

export function ignoredFields(file: ResourceFile, findings: readonly Finding[]): Blame[] {
  return isFromBase(file) ? [] : findings.map((finding) => ({ ...finding, file }));
}

export function noParticle(links: readonly Link[]): Blame[] {
  const culprit = links.findLast(isMendable);
  if (!culprit) return [];
  const message = `The "particle" texture is not set, so ${PLACES.particles.message}. Set it in "textures".`;
  return [{ ...PLACES.particles, file: fileOf(culprit), at: ['textures'], code: 'model/no-particle', message }];
}

export function missingSprite(trace: FoundTexture, image: ResourceFile | undefined, place: Place): Blame {
  const { sprite, link, name } = trace;
  if (image && /^(block|item)\//.test(pathOf(sprite))) {
    const message =
      'Models show the checker for this texture, since it is in no atlas. Mend its other problem, or the atlas filter that removes it.';
    return { file: image, severity: 'info', code: 'model/texture-not-loaded', message, spoils: PLACES[place].spoils };
  }
  const result = PLACES[place].message;
  const mend = sprite.endsWith('.png')
    ? 'Leave ".png" out of the id.'
    : `Correct the id, or add ${pathInPack(sprite, 'textures', '.png')}.`;
  const message = image
    ? `The texture ${sprite} is not in the blocks atlas, so ${result}. Move it under textures/block, or add a source for it to assets/minecraft/atlases/blocks.json.`
    : `The texture ${sprite} does not exist, so ${result}. ${mend}`;
  const code = image ? 'model/texture-outside-atlas' : 'model/missing-texture';
  const missing = image ? undefined : { id: sprite, directory: 'textures', extension: '.png' };
  // One source would bring a whole folder into the atlas.
  const cause = image ? sprite.split('/')[0] : sprite;
  return { ...PLACES[place], file: fileOf(link), at: ['textures', name], code, message, missing, cause };
}

export function itemSprite({ sprite, link, name }: FoundTexture, image: ResourceFile | undefined): Blame {
  const mend =
    image && !pathOf(sprite).startsWith('item/')
      ? 'Take it out of atlases/items.json.'
      : 'Copy it under textures/block, and use the copy.';
  const message = `The texture ${sprite} is in the items atlas, which blocks cannot use, so the model is the missing cube. ${mend}`;
  return {
    file: fileOf(link),
    at: ['textures', name],
    severity: 'error',
    code: 'model/item-texture',
    message,
    cause: sprite,
  };
}

export function mixedAtlases(links: readonly Link[], ofItems: Id, ofBlocks: Id): Blame {
  const culprit = links.find((link) => isMendable(link) && link.model.textures) ?? links[0];
  const message = `The texture ${ofItems} is in the items atlas and ${ofBlocks} in the blocks atlas. An item cannot mix them, so the model fails to bake. Copy one of them beside the other, and use the copy.`;
  return {
    file: fileOf(culprit),
    at: ['textures'],
    severity: 'error',
    code: 'model/mixed-atlases',
    message,
    spoils: 'bake',
  };
}

export function overshoot(shaper: Link, face: FacePlace, trace: FoundTexture, image: ResourceFile | undefined): Blame {
  const fault = { severity: 'error', code: 'model/uv-out-of-range', spoils: 'bake' } as const;
  if (isMendable(shaper) || !(isMendable(trace.link) || (image && !isFromBase(image)))) {
    const message =
      'The UVs of this face reach outside a texture that is not fully opaque, so the model is the missing cube. Give every face a "uv" from 0 to 16, or set "force_translucent" on the texture.';
    return { ...fault, file: fileOf(shaper), at: facePath(face, 'uv'), message };
  }
  const message = `${trace.sprite} is not fully opaque, and the UVs of ${shaper.id} reach outside it, so the model is the missing cube. Make the texture opaque.`;
  return image && !isMendable(trace.link)
    ? { ...fault, file: image, message }
    : { ...fault, file: fileOf(trace.link), at: ['textures', trace.name], message };
}

/** A face's texture variable that leads to no sprite. */
export interface UnresolvedVariable {
  readonly name: string;
  /** The model that asks for it. */
  readonly asker: Id;
  readonly atAsker: Blame;
  /** Undefined when no child can be at fault. */
  readonly atChild: Blame | undefined;
  /** Whether the asker is a pack's, and so may be the one with the slip. */
  readonly askerIsMendable: boolean;
}

export function unresolvedVariable(
  links: readonly Link[],
  trace: Extract<TextureTrace, { unresolved: string }>,
  shaper: Link,
  slot: SlotUse,
  place: Place,
): UnresolvedVariable {
  const name = trace.unresolved;
  const asker = trace.link ?? shaper;
  const at = trace.name === undefined ? facePath(slot.firstFace, 'texture') : ['textures', trace.name];
  const fault = { ...PLACES[place], code: 'model/unresolved-variable' };
  const variable = quoted(`#${name}`);
  const message = trace.circular
    ? `The texture variable ${variable} leads back to itself, so ${fault.message}. Give it a texture's id.`
    : `The texture variable ${variable} is never set, so ${fault.message}. Set it in "textures", or use another.`;
  const children = trace.circular ? [] : links.slice(0, links.indexOf(asker));
  const child = children.find(isMendable) ?? (isMendable(asker) ? undefined : children[0]);
  const childMessage = `${asker.id} uses the texture variable ${variable}, which this model does not set, so ${fault.message}. Set it in "textures".`;
  return {
    name,
    asker: asker.id,
    askerIsMendable: isMendable(asker),
    atAsker: { ...fault, file: fileOf(asker), at, message, cause: `${asker.id} ${name}` },
    atChild: child && {
      ...fault,
      file: fileOf(child),
      at: ['textures'],
      message: childMessage,
      cause: `${child.id} ${name}`,
    },
  };
}
