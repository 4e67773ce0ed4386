import { textIn } from '../../assets/displays/fields.ts';
import { fieldOf } from '../../assets/entities/data-fields.ts';
import { placing, product } from '../../assets/entities/model.ts';
import type { TextLine } from '../../assets/fonts/layout.ts';
import type { TextComponent } from '../../core/text/component.ts';
import { type Pose, RADIANS } from '../../world/pose.ts';
import type { Entity } from '../frame.ts';
import type { Circumstances, Placement } from './figure.ts';

export interface NameTag {
  readonly lines: readonly TextLine[];
  /** Otherwise it shows only while the camera aims at its entity. */
  readonly isAlwaysShown: boolean;
  /** A sneaking player's is faint, and walls hide it. */
  readonly isDiscreet: boolean;
}

const FONT_PIXEL = 0.025;
const RANGE = 64;
const AIMING_REACH = 5;
const PLATE = { color: 0x40000000, isGlyph: true };
const FAINT = 0x80ffffff;

export function nameTagOf({ data, player, team }: Entity, { assets, moment }: Circumstances): NameTag | undefined {
  const name = player?.name ?? textIn(fieldOf(data, 'CustomName'), assets.resourceFormat);
  if (name === '' || team?.nametagVisibility === 'never') return undefined;
  const dressed = team
    ? ({ text: '', color: team.color, extra: [team.prefix, name, team.suffix] } as TextComponent)
    : name;
  return {
    lines: moment.text.layout(dressed).slice(0, 1),
    isAlwaysShown: player !== undefined || Boolean(fieldOf(data, 'CustomNameVisible')),
    isDiscreet: player?.sneaking ?? false,
  };
}

/** Says why a mob that is younger than the jar wears the checker. */
export function tooNewTag({ moment }: Circumstances): NameTag {
  return {
    lines: moment.text.layout({ translate: 'restitch.entity.too_new' }),
    isAlwaysShown: true,
    isDiscreet: false,
  };
}

/** Whether the line of sight passes through a ball round an entity's middle. */
function isAimedAt(camera: Pose, { x, y, z }: Pose, height: number): boolean {
  const [dx, dy, dz] = [x - camera.x, y + height / 2 - camera.y, z - camera.z];
  const [yaw, pitch] = [camera.yaw * RADIANS, camera.pitch * RADIANS];
  const along = (dz * Math.cos(yaw) - dx * Math.sin(yaw)) * Math.cos(pitch) - dy * Math.sin(pitch);
  return (
    along > 0 && along < AIMING_REACH && dx * dx + dy * dy + dz * dz - along * along < Math.max(0.4, height / 2) ** 2
  );
}

/** `height` is the hitbox's. Returns whether the text changes with the clock. */
export function addNameTag(tag: NameTag, height: number, light: number, placement: Placement): boolean {
  const { batches, text, pose, frame } = placement;
  const { camera, tick } = frame;
  const distance = Math.hypot(pose.x - camera.x, pose.y - camera.y, pose.z - camera.z);
  if (distance > RANGE || !(tag.isAlwaysShown || isAimedAt(camera, pose, height))) return false;
  const facing = placing(
    [-camera.pitch, 180 - camera.yaw, 0],
    [0, height + 0.5, 0],
    [FONT_PIXEL, -FONT_PIXEL, FONT_PIXEL],
  );
  const matrix = product(placement.matrix, facing);
  if (!tag.isDiscreet) text.add(batches, tag.lines, matrix, { color: 0xffffffff, light, tick });
  return text.add(batches, tag.lines, matrix, { color: FAINT, light, tick, plate: PLATE, seeThrough: !tag.isDiscreet });
}
