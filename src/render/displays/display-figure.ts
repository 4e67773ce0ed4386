import { mat4 } from 'gl-matrix';
import { transform } from '../../assets/displays/appearance.ts';
import { clamp, numberOf } from '../../assets/displays/fields.ts';
import { fieldOf, numberIn } from '../../assets/entities/data-fields.ts';
import type { Json } from '../../core/item-stack.ts';
import { RADIANS } from '../../world/pose.ts';
import type { Circumstances, Figure, Placement, Presenter } from '../entities/figure.ts';
import type { Entity } from '../frame.ts';
import { packLight } from '../gl/vertices.ts';
import { lightAt } from '../passes/pass.ts';
import type { Content, ContentReader } from './contents.ts';
import { Interpolation } from './interpolation.ts';
import { addShadow } from './shadow.ts';

/** Of a `view_range` of 1. */
const RANGE = 64;

const matrix = mat4.create();

function brightnessIn(value: Json | undefined): number | undefined {
  const [block, sky] = [numberIn(fieldOf(value, 'block')), numberIn(fieldOf(value, 'sky'))];
  return block === undefined || sky === undefined ? undefined : packLight(clamp(block, 0, 15), clamp(sky, 0, 15));
}

class DisplayFigure implements Figure {
  readonly reach: number;
  readonly range: number;
  readonly #content: Content;
  readonly #interpolation: Interpolation;
  readonly #billboard: Json | undefined;
  readonly #brightness: number | undefined;

  constructor(entity: Entity, content: Content, { moment, before }: Circumstances) {
    const { data } = entity;
    const [width, height] = [numberOf(data, 'width'), numberOf(data, 'height')];
    // Without both, the game draws it wherever the camera looks.
    this.reach = width > 0 && height > 0 ? Math.max(width / 2, height) : Infinity;
    this.range = RANGE * Math.max(0, numberOf(data, 'view_range', 1));
    this.#content = content;
    const earlier = before instanceof DisplayFigure ? before.#interpolation : undefined;
    this.#interpolation = new Interpolation(entity, moment.time, earlier);
    this.#billboard = fieldOf(data, 'billboard');
    this.#brightness = brightnessIn(fieldOf(data, 'brightness'));
  }

  add(placement: Placement): boolean {
    const { pose, frame, time } = placement;
    const billboard = this.#billboard;
    const yaw = billboard === 'vertical' || billboard === 'center' ? frame.camera.yaw - 180 : pose.yaw;
    const pitch = billboard === 'horizontal' || billboard === 'center' ? -frame.camera.pitch : pose.pitch;
    const appearance = this.#interpolation.at(time);
    if (appearance.shadowRadius > 0) addShadow(appearance, placement);
    mat4.rotateY(matrix, placement.matrix, -yaw * RADIANS);
    mat4.rotateX(matrix, matrix, pitch * RADIANS);
    const light = this.#brightness ?? lightAt(frame.world, [pose.x, pose.y, pose.z]);
    const isTimed = this.#content(placement, transform(matrix, appearance), light, appearance);
    return isTimed || this.#interpolation.isRunning(time);
  }
}

/** An empty display has a figure too, since what it is given later goes on from its transformation. */
export function displayFigure(read: ContentReader): Presenter {
  return (entity, circumstances) => new DisplayFigure(entity, read(entity.data, circumstances), circumstances);
}
