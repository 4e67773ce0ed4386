import type { mat4 } from 'gl-matrix';
import { pathOf } from '../../../core/identifier.ts';
import type { Joint, Posture } from '../boxes.ts';
import { jointsOf, type Model, modelPieces, placedPieces, placing, product } from '../model.ts';
import { moved, type Piece, type Point } from '../piece.ts';
import type { Coat, Mob, Paint } from './mob.ts';
import { type Bends, type Gait, WHOLE } from './motion.ts';
import { bendsOf, type Gaze } from './postures.ts';

/** All that moves a mob. */
export interface Stance {
  /** The body's. */
  readonly yaw: number;
  readonly gaze: Gaze;
  readonly gait: Gait;
  /** Read only for what faces it. */
  readonly camera: Gaze;
}

const UNTURNED: Point = [0, 0, 0];
/** A sole that lay exactly in the ground would flicker through it. */
const LIFT: Point = [0, 0.001, 0];
const HEARTBEAT = 40;

function postureOf({ parts }: Model, { turns, moves, rests }: Bends): Posture {
  const posture: Record<string, Joint> = {};
  for (const { name, rest } of parts) {
    posture[name] = { turn: moved(turns.get(name) ?? UNTURNED)(rests.get(name) ?? rest), move: moves.get(name) };
  }
  return posture;
}

function headingOf({ kind: { turn }, subject: { type } }: Mob, { yaw, gaze }: Stance): Point {
  if (turn) return turn === 'none' ? UNTURNED : [-gaze.pitch, yaw, 0];
  return [0, type === 'minecraft:cushion' ? -90 * Math.round(yaw / 90) : -yaw, 0];
}

/** A warden's spots and heart pulse. */
function paintOf({ paint, layer: { texture } }: Coat, gait: Gait): Paint {
  if (texture === 'warden/warden_heart') return { ...paint, alpha: Math.max(0, 1 - (gait.t % HEARTBEAT) / 10) };
  if (!texture?.startsWith('warden/warden_pulsating')) return paint;
  return { ...paint, alpha: Math.max(0, (texture.endsWith('1') ? 0.25 : -0.25) * Math.cos(0.045 * gait.t)) };
}

function orbColor(t: number): number {
  const [red, blue] = [(Math.sin(t / 2) + 1) / 2, (Math.sin(t / 2 + (4 * Math.PI) / 3) + 1) / 10];
  return ((red * 255) << 16) | 0xff00 | (blue * 255);
}

/** In blocks from between the feet, on the world's axes. */
export function mobPieces(mob: Mob, stance: Stance): Piece[] {
  const { gait } = stance;
  const name = pathOf(mob.subject.type);
  const bends = bendsOf(mob, gait, stance.gaze, stance.yaw);
  const middle: Point = [0, name === 'shulker' ? 8 : 0, 0];
  const whole = placing(bends.turns.get(WHOLE) ?? UNTURNED, bends.moves.get(WHOLE), undefined, middle);
  const scaledTo = (turn: Point, scale: number): mat4 => placing(turn, LIFT, [scale / 16, scale / 16, scale / 16]);
  const baseOf = (scale: number): mat4 => product(scaledTo(headingOf(mob, stance), scale), whole);
  const pose = (model: Model, scale: number): mat4[] => jointsOf(model, postureOf(model, bends), baseOf(scale));

  const pieces = mob.coats.flatMap((coat) =>
    modelPieces(coat.model, pose(coat.model, coat.scale), paintOf(coat, gait), coat.layer),
  );
  if (name === 'shulker_bullet' && mob.body && pieces[0]?.matrix) {
    const matrix = product(pieces[0].matrix, placing(UNTURNED, UNTURNED, [1.5, 1.5, 1.5], mob.body.parts[0].pivot));
    pieces.push({ ...pieces[0], matrix, alpha: 0.15, pipeline: 'entityTranslucent' });
  }
  const joints = mob.body && mob.attachments.some(({ part }) => part) ? pose(mob.body, mob.bodyScale) : [];
  for (const { pieces: attached, part, facesCamera } of mob.attachments) {
    const matrix = facesCamera
      ? scaledTo([-stance.camera.pitch, 180 - stance.camera.yaw, 0], mob.bodyScale)
      : (joints[mob.body?.parts.findIndex((each) => each.name === part) ?? -1] ?? baseOf(mob.bodyScale));
    pieces.push(...placedPieces(attached, matrix));
  }
  return name === 'experience_orb' ? pieces.map((each) => ({ ...each, color: orbColor(gait.t) })) : pieces;
}
