import type { Animation } from '../../assets/atlases/atlas.ts';
import type { GuiPicture } from '../../assets/gui/elements.ts';
import { messageOf } from '../../core/problem.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import { type StagedScene, stageScene } from '../scenes/stage-scene.ts';
import { closeUp, extentOf, type Lens } from './lens.ts';
import type { Plan } from './plan.ts';
import { type PlanSources, planShot } from './plan-shot.ts';
import type { Picture, Shot, ShotOptions } from './shot.ts';
import { type Moment, timelineOf } from './timeline.ts';

/** One moment of a plan, ready to draw. */
export interface Exposure extends Pick<Plan, 'width' | 'height' | 'isOfBuild' | 'hasSky' | 'hasClouds'> {
  readonly staged?: StagedScene;
  /** In place of the scene's or the build's camera. */
  readonly lens?: Lens;
  readonly gui?: GuiPicture;
  readonly tick: number;
}

export interface Exposed {
  readonly image: RgbaImage;
  /** Something other than a sprite moves with the clock. */
  readonly isTimed: boolean;
  /** Of the sprites in it. Ask before the next exposure. */
  animations(): readonly Animation[];
}

/** The renderer's part. */
export type Expose = (exposure: Exposure) => Promise<Exposed>;

/** In pixels. */
const PROBE_SIZE = 192;
/** Each probe sees so many times as far as the guess, until nothing touches its edge. */
const PROBE_REACHES = [1.6, 5, 20];
/** Wings and tails are at their widest near one of these ticks. */
const PROBE_TICKS = [0, 3, 7, 12, 18, 26, 37, 52];

/** A pose, a name tag or a display's transformation may reach anywhere, so the subject is looked at first. */
async function fitted(subject: Omit<Exposure, 'tick'>, rough: Lens, expose: Expose, isStill: boolean): Promise<Lens> {
  let lens = rough;
  for (const factor of PROBE_REACHES) {
    const wide = { ...rough, reach: factor * rough.reach };
    const probe = { ...subject, width: PROBE_SIZE, height: PROBE_SIZE, lens: wide };
    const images: RgbaImage[] = [];
    for (const tick of PROBE_TICKS) {
      const { image, isTimed } = await expose({ ...probe, tick });
      images.push(image);
      if (isStill || !isTimed) break;
    }
    const extent = extentOf(images);
    if (extent) lens = closeUp(wide, extent);
    if (extent?.every((edge) => Math.abs(edge) < 1)) break;
  }
  if (lens === rough)
    throw new Error(`It draws nothing.${subject.staged ? ' A display or a dropped item needs its data in { }.' : ''}`);
  return lens;
}

async function filmed(plan: Plan, sources: PlanSources, expose: Expose, isStill: boolean): Promise<PngWriter> {
  const { scene, overlay, roughLens } = plan;
  const staged = scene && (await stageScene(scene, sources.assets, sources.environment));
  const lens = roughLens && (await fitted({ ...plan, staged }, roughLens, expose, isStill));
  const start = scene?.tick ?? 0;
  const painted = overlay?.(start);
  const first = await expose({ ...plan, staged, lens, gui: painted?.picture, tick: start });
  const isTimed = Boolean(first.isTimed || painted?.isTimed || scene?.rain || scene?.particles?.length);
  // A scene with a tick of its own shows its file only then.
  const moments: Moment[] =
    isStill || scene?.tick !== undefined ? [{ tick: 0, ticks: 1 }] : timelineOf(first.animations(), isTimed);
  const writer = new PngWriter().add(first.image, moments[0].ticks);
  for (const { tick, ticks } of moments.slice(1)) {
    const gui = (painted?.isTimed ? overlay?.(tick) : painted)?.picture;
    writer.add((await expose({ ...plan, staged, lens, gui, tick })).image, ticks);
  }
  return writer;
}

/** A PNG with a transparent background, animated if its subject moves. What cannot be drawn gives a fault. */
export async function takePicture(
  sources: PlanSources,
  expose: Expose,
  shot: Shot,
  { size, still = false }: ShotOptions = {},
): Promise<Picture> {
  try {
    const plan = await planShot(sources, shot, size);
    const writer = await filmed(plan, sources, expose, still);
    return { shot, png: writer.finish(), width: plan.width, height: plan.height, frames: writer.frames };
  } catch (error) {
    return { shot, fault: messageOf(error) };
  }
}
