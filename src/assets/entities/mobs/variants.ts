import { fileIdOf, type Id } from '../../../core/identifier.ts';
import type { Json } from '../../../core/item-stack.ts';
import { fieldOf, idIn } from '../data-fields.ts';
import type { EntityAssets } from '../entities.ts';
import { defaultOf, entityFile, filledIn, valuesOf } from '../table/table.ts';
import type { Choices, Kind, KindLayer } from '../table/types.ts';
import { choicesOf } from './options.ts';
import type { Subject } from './rules.ts';

const OWN_FOLDER = 'minecraft:entity/';

/** A mob's choices, with what registries and `.mcmeta` files add to them. */
export interface Variant {
  readonly choices: Choices;
  fileOf(layer: KindLayer): Id;
}

/** The file of a texture's id, such as 'mypack:entity/pig/spotted'. The game's own go by the version's names. */
export function fileOfAsset(value: Json | undefined, resourceFormat: number): Id | undefined {
  const id = idIn(value);
  if (id?.startsWith(OWN_FOLDER)) return entityFile(id.slice(OWN_FOLDER.length), resourceFormat);
  return id && fileIdOf(id, 'textures', '.png');
}

function assetOf(entry: Json, isBaby: boolean, mood: string): Json | undefined {
  const named = (prefix: string): Json | undefined =>
    fieldOf(entry, `${prefix}asset_id`) ?? fieldOf(fieldOf(entry, `${prefix}assets`), mood);
  return (isBaby ? named('baby_') : undefined) ?? named('') ?? fieldOf(entry, `${mood}_texture`);
}

export function variantOf(kind: Kind, subject: Subject, assets: EntityAssets): Variant {
  const { resourceFormat, registries, hats } = assets;
  const choices = { ...choicesOf(kind, subject) };
  const fileWith = (texture = '', given = choices): Id => entityFile(filledIn(texture, kind, given), resourceFormat);
  if ('covered' in choices) {
    const folder = subject.type.slice('minecraft:'.length);
    const [type, profession] = ['type', 'profession'].map((name) => hats.get(fileWith(`${folder}/${name}/{${name}}`)));
    choices.covered = profession === 'full' || (profession === 'partial' && type === 'full');
  }
  const option = kind.options?.variant;
  if (!option?.registry) return { choices, fileOf: ({ texture }) => fileWith(texture) };

  const id = idIn(fieldOf(subject.data, 'variant')) ?? `minecraft:${choices.variant}`;
  const entry = fieldOf(registries[option.registry], id);
  const isOwn = id === `minecraft:${choices.variant}`;
  const model = valuesOf(option).find((value) => value === fieldOf(entry, 'model'));
  const usual = { ...choices };
  if (entry) choices.variant = model ?? defaultOf(option);
  return {
    choices,
    fileOf({ texture = '', when }) {
      if (!texture.includes('{variant}') && !when?.variant) return fileWith(texture);
      const asset = entry && assetOf(entry, texture.endsWith('_baby'), String(choices.mood));
      const file = fileOfAsset(asset, resourceFormat) ?? fileWith(texture, usual);
      // A jar from before one of the game's variants has only the first.
      return isOwn && !assets.has(file) ? fileWith(texture, { ...choices, variant: defaultOf(option) }) : file;
    },
  };
}
