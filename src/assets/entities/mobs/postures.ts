import { fieldOf, listOf, numberIn } from '../data-fields.ts';
import type { Point } from '../piece.ts';
import type { Mob } from './mob.ts';
import { Bends, FAMILIES, type Gait, WHOLE } from './motion.ts';
import { numberAt } from './rules.ts';

/** Degrees that the head is turned from the body, as pitch and yaw count them. */
export interface Gaze {
  readonly pitch: number;
  readonly yaw: number;
}

/** The first that a body has is its head. */
const HEADS = ['head_parts', 'center_head', 'head'];
/** Their `head` is a piece of a stiff body, or points backwards. */
const STIFF_NECKED = ['fish', 'dragon', undefined];
/** How far forward an arm is raised by what it holds. */
const HOLDING_ANGLE = 18;
/** By the field of a stand's `Pose`. */
const STAND_PARTS = {
  Head: ['head'],
  Body: ['body', 'right_body_stick', 'left_body_stick', 'shoulder_stick'],
  RightArm: ['right_arm'],
  LeftArm: ['left_arm'],
  RightLeg: ['right_leg'],
  LeftLeg: ['left_leg'],
};
/** By `AttachFace`. */
const CLINGING: readonly Point[] = [
  [0, 0, 0],
  [180, 0, 0],
  [90, 0, 0],
  [90, 180, 0],
  [90, 90, 0],
  [90, -90, 0],
];

export function headOf({ kind, body }: Mob): string | undefined {
  if (STIFF_NECKED.includes(kind.motion)) return undefined;
  return HEADS.find((head) => body?.parts.some(({ name }) => name === head));
}

function player(bends: Bends, { subject: { equipment, player } }: Mob): void {
  for (const [arm, stack] of Object.entries({ right_arm: equipment.mainhand, left_arm: equipment.offhand })) {
    if (stack) bends.turn(arm, -(bends.turns.get(arm)?.[0] ?? 0) / 2 - HOLDING_ANGLE);
  }
  if (!player?.sneaking) return;
  const bent = { head: 0, body: 28.6, right_arm: 23, left_arm: 23, right_wing: 25, left_wing: 25 };
  for (const [part, angle] of Object.entries(bent)) {
    bends.turn(part, angle);
    bends.moves.set(part, [0, part === 'head' ? -6.2 : -5.2, 0]);
  }
  for (const leg of ['right_leg', 'left_leg']) bends.moves.set(leg, [0, 0, -4]);
}

/** What only one type does, by its name. */
const OWN_WAYS: Readonly<Record<string, (bends: Bends, mob: Mob, gait: Gait, yaw: number) => void>> = {
  player,
  mannequin: player,
  armor_stand(bends, { subject }, _, yaw) {
    bends.turn('base_plate', 0, yaw);
    for (const [field, parts] of Object.entries(STAND_PARTS)) {
      const angles = listOf(fieldOf(fieldOf(subject.data, 'Pose'), field));
      const [x, y, z] = [0, 1, 2].map((axis) => numberIn(angles[axis]) ?? 0);
      // `Pose` is in the game's model space, where y and z run the other way.
      if (angles.length > 0) for (const part of parts) bends.rests.set(part, [x, -y, -z]);
    }
  },
  happy_ghast(bends, { choices, subject }) {
    if (!subject.isRidden || !choices.harness) return;
    bends.rests.set('goggles', [0, 0, 0]);
    bends.moves.set('goggles', [0, -5, 0]);
  },
  shulker(bends, { subject: { data } }) {
    const peek = Math.max(0, Math.min(numberAt(data, 'Peek') / 100, 1));
    bends.moves.set('lid', [0, 8 - 8 * Math.cos(peek * Math.PI), 0]);
    bends.turn(WHOLE, ...(CLINGING[numberAt(data, 'AttachFace')] ?? CLINGING[0]));
  },
  shulker_bullet: (bends, _, { t }) =>
    bends.turn('main', 180 * Math.cos(t / 10), 180 * Math.sin(t / 10), 360 * Math.sin(0.15 * t)),
  wind_charge: spin,
  breeze_wind_charge: spin,
};

function spin(bends: Bends, _: Mob, { t }: Gait): void {
  bends.turn('wind', 0, 16 * t);
  bends.turn('wind_charge', 0, -16 * t);
}

/** `yaw` is the body's. */
export function bendsOf(mob: Mob, gait: Gait, gaze: Gaze, yaw: number): Bends {
  const { kind, body, subject } = mob;
  const bends = new Bends();
  const pivotOf = (part: string): Point => body?.parts.find(({ name }) => name === part)?.pivot ?? [0, 0, 0];
  FAMILIES[kind.motion ?? '']?.(bends, gait, pivotOf);
  const head = headOf(mob);
  if (head) bends.turn(head, gaze.pitch, -gaze.yaw);
  if (subject.vehicle !== undefined && kind.motion && kind.holds) {
    for (const [side, sign] of Object.entries({ right: 1, left: -1 })) {
      if (kind.motion !== 'zombie') bends.turn(`${side}_arm`, -36);
      bends.turns.set(`${side}_leg`, [-81, -18 * sign, 0]);
    }
  }
  OWN_WAYS[gait.name]?.(bends, mob, gait, yaw);
  return bends;
}
