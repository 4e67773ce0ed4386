import type { Json } from '../../../core/item-stack.ts';
import type { PipelineName } from '../../shaders/pipelines.ts';
import { fieldOf, idIn, listOf } from '../data-fields.ts';
import { DYE_COLORS } from '../dyes.ts';
import type { EntityAssets } from '../entities.ts';
import { armourGlint, hasGlint } from '../glint.ts';
import type { Model } from '../model.ts';
import type { Skin } from '../piece.ts';
import { layersOf, modelNamed } from '../table/table.ts';
import type { Choices, Kind, KindLayer } from '../table/types.ts';
import { attachmentsOf } from './attachments.ts';
import type { Coat, Mob, Paint } from './mob.ts';
import { attributeOf, numberAt, type Subject } from './rules.ts';
import { fileOfAsset, type Variant, variantOf } from './variants.ts';

const PIPELINES = { translucent: 'entityTranslucent', eyes: 'eyes', swirl: 'swirl' } as const;
/** By the names in `hidden_layers`. */
const SKIN_PARTS: Readonly<Record<string, string>> = { left_pants_leg: 'left_pants', right_pants_leg: 'right_pants' };

function tintOf({ tint, blend }: KindLayer, choices: Choices): number {
  if (!tint) return blend === 'swirl' ? 0x808080 : 0xffffff;
  const [way, option] = tint.split(':');
  const dye = DYE_COLORS.get(String(choices[option])) ?? 0xffffff;
  if (way === 'dye') return dye;
  if (choices[option] === 'white') return 0xe6e6e6;
  return [16, 8, 0].reduce((color, shift) => color | (Math.floor(((dye >> shift) & 255) * 0.75) << shift), 0);
}

function pipelineOf({ blend, cull, scroll, texture }: KindLayer): PipelineName {
  if (blend === 'translucent' && scroll) return 'breezeWind';
  if (texture?.startsWith('warden/') && blend) return 'entityEmissive';
  return blend ? PIPELINES[blend] : cull ? 'entityCutoutCull' : 'entityCutout';
}

function sizeOf({ type, data }: Subject, { baby }: Choices): number {
  const size = Math.max(0, Math.min(numberAt(data, 'Size', numberAt(data, 'size', -1)), 126));
  if (type === 'minecraft:slime' || type === 'minecraft:magma_cube') return size + 1;
  if (type === 'minecraft:sulfur_cube' && fieldOf(data, 'Size') !== undefined) return (size + 1) / (baby ? 1 : 2);
  return type === 'minecraft:phantom' ? 1 + 0.15 * size : 1;
}

function isInvisible(data: Json | undefined): boolean {
  const effects = listOf(fieldOf(data, 'active_effects'));
  return Boolean(fieldOf(data, 'Invisible')) || effects.some((effect) => idIn(effect) === 'minecraft:invisibility');
}

/** Each part starts from the turn of its namesake in the body, so that armour follows a zombie's arms. */
function following(body: Model | undefined, model: Model): Model {
  const parts = model.parts.map((part) => {
    const namesake = part.name === 'placing' ? undefined : body?.parts.find(({ name }) => name === part.name);
    return { ...part, rest: (namesake ?? part).rest };
  });
  return { ...model, parts };
}

function wornPaints(
  { equipment: type = '', slot = 'body' }: KindLayer,
  subject: Subject,
  assets: EntityAssets,
): Paint[] {
  const stack = subject.equipment[slot];
  if (!stack) return [];
  const profile = fieldOf(subject.data, 'profile');
  const own = fileOfAsset(fieldOf(profile, 'elytra') ?? fieldOf(profile, 'cape'), assets.resourceFormat);
  return assets.equipmentLayers.layersOf(stack, slot, type, own).map((layer, at) => ({
    ...layer,
    pipeline: 'armor',
    glint: at === 0 && hasGlint(stack) ? armourGlint(assets.resourceFormat) : undefined,
  }));
}

function skinOf(layer: KindLayer, { data, player }: Subject, variant: Variant, assets: EntityAssets): Skin {
  if (!layer.texture?.startsWith('player/')) return { file: variant.fileOf(layer) };
  const named = fileOfAsset(fieldOf(fieldOf(data, 'profile'), 'texture'), assets.resourceFormat);
  return player?.skin ?? { file: named ?? variant.fileOf(layer) };
}

export function dress(kind: Kind, subject: Subject, assets: EntityAssets): Mob {
  const { data } = subject;
  const variant = variantOf(kind, subject, assets);
  const { choices } = variant;
  const layers = layersOf(kind, choices, assets.resourceFormat);
  const size = sizeOf(subject, choices) * Math.max(1 / 16, Math.min(attributeOf(data, 'scale', 1), 16));
  const scaleOf = (layer?: KindLayer): number => size * (layer?.scale ?? kind.scale ?? 1);
  const first = layers.find(({ model }) => model);
  const body = first?.model ? modelNamed(first.model) : undefined;
  const hidden = listOf(fieldOf(data, 'hidden_layers')).map((name) => SKIN_PARTS[String(name)] ?? String(name));

  const coats: Coat[] = [];
  const wear = (layer: KindLayer, paint: Paint): void => {
    coats.push({ layer, model: following(body, modelNamed(layer.model ?? '')), paint, scale: scaleOf(layer) });
  };
  for (const layer of layers.filter(({ model }) => model)) {
    if (layer.equipment) {
      for (const paint of wornPaints(layer, subject, assets)) wear(layer, paint);
      continue;
    }
    const skin = skinOf(layer, subject, variant, assets);
    // A body without its texture shows the checker, but a further layer may just be younger than the jar.
    const isAbsent = layer !== first && 'file' in skin && !assets.has(skin.file);
    if (isAbsent || (isInvisible(data) && layer.blend !== 'eyes')) continue;
    const { alpha, scroll, hide = [] } = layer;
    const paint = { skin, alpha, scroll, color: tintOf(layer, choices), pipeline: pipelineOf(layer) };
    wear({ ...layer, hide: [...hide, ...hidden] }, paint);
  }
  const cape = fileOfAsset(fieldOf(fieldOf(data, 'profile'), 'cape'), assets.resourceFormat);
  const hasWings = coats.some(({ layer }) => layer.equipment === 'wings');
  if (cape && 'skin' in choices && !hasWings && !isInvisible(data)) {
    wear({ model: 'cape', hide: hidden }, { skin: { file: cape }, color: 0xffffff, pipeline: 'entitySolid' });
  }

  const height = (kind.height ?? 0.5) * size * (choices.baby || choices.small ? 0.5 : 1);
  const mob = { subject, kind, choices, body, bodyScale: scaleOf(first), coats, height };
  return { ...mob, attachments: attachmentsOf(mob, isInvisible(data) ? [] : layers, first?.model ?? '', assets) };
}
