import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import type { Subject } from '../../assets/scene.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import type { Environment } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { subjectOf } from '../scenes/find/entries.ts';
import type { SceneSources } from '../scenes/find/sources.ts';
import { boxOf, FIELD_OF_VIEW } from '../scenes/framing.ts';
import { eyeOf } from '../scenes/orbit.ts';
import { settingOf } from '../scenes/settings.ts';
import { blocksSetting, entityPieces, entitySetting, type SubjectOf } from '../scenes/settings-of-things.ts';
import { iconPlan, imagePlan, overlayOf, screenPlan, WINDOW } from './flat-plans.ts';
import { type Angle, cameraOf, lensOnBox } from './lens.ts';
import type { Plan } from './plan.ts';
import { fileIdIn, readBlock, readEntity, readGameScreen, readItem, type ShotSources } from './read-shot.ts';
import { SHOT_KINDS, type Shot } from './shot.ts';

export interface PlanSources extends ShotSources {
  readonly environment: Environment | undefined;
  /** The one in view. A world has no size. */
  readonly build?: { readonly size?: Vec3 };
}

const FIGURE_SIZE = 256;
const SCENE_SIZE = 960;
/** As in a slot: from above the north-east, so that a block's default state shows its front. */
const AS_ICON: Angle = { yaw: 45, pitch: 30 };
const FROM_SOUTH_EAST: Angle = { yaw: 135, pitch: 30 };
/** In blocks from a block's corner. A beam has no end. */
const [LEAST_REACH, MOST_REACH] = [-2, 3];

const heightFor = (width: number): number => Math.max(1, Math.round((width * WINDOW.height) / WINDOW.width));

/** A whole block fills the picture, and a slab keeps that scale. */
function blocksPlan(sources: SceneSources, subject: SubjectOf<'blocks'>, angle: Angle, size = FIGURE_SIZE): Plan {
  const { blocks, tick } = subject;
  const corners = blocks.flatMap(({ state, at, to = at }) => {
    const parsed = parseState(state);
    const [least, most] = boxOf('error' in parsed ? [] : sources.entities.blockPieces(parsed.state));
    return [
      at.map((start, axis) => start + Math.max(LEAST_REACH, Math.min(0, least[axis]))),
      to.map((end, axis) => end + Math.min(MOST_REACH, Math.max(1, most[axis]))),
    ];
  });
  const end = (pick: typeof Math.min): Vec3 => {
    const [x, y, z] = [0, 1, 2].map((axis) => pick(...corners.map((corner) => corner[axis])));
    return [x, y, z];
  };
  const camera = cameraOf(lensOnBox(end(Math.min), end(Math.max), angle));
  return { width: size, height: size, scene: { blocks, tick, camera, fullBright: true } };
}

function entityPlan(sources: SceneSources, subject: SubjectOf<'entity'>, file?: Id, size = FIGURE_SIZE): Plan {
  const { entities, viewpoint } = entitySetting(subject, sources, file);
  const roughLens = lensOnBox(...boxOf(entityPieces(subject, sources.entities)), viewpoint);
  // A hen with no ground under it would flap.
  const blocks = [{ state: 'barrier', at: [0, -1, 0] }] as const;
  const scene = { blocks, entities, camera: cameraOf(roughLens), fullBright: true };
  return { width: size, height: size, scene, roughLens };
}

/** A single file is seen whole, and a world from where its camera is. */
function buildPlan({ build }: PlanSources, width = SCENE_SIZE): Plan {
  if (!build) throw new Error('No build is in view.');
  if (!build.size) return { width, height: heightFor(width), isOfBuild: true, hasSky: true };
  return { width, height: width, isOfBuild: true, roughLens: lensOnBox([0, 0, 0], build.size, FROM_SOUTH_EAST) };
}

function subjectPlan(sources: PlanSources, subject: Subject, file: Id | undefined, size?: number): Plan {
  switch (subject.kind) {
    case 'blocks':
      return blocksPlan(sources, subject, file ? blocksSetting(subject, sources, file).viewpoint : AS_ICON, size);
    case 'entity':
      return entityPlan(sources, subject, file, size);
    case 'screen':
      return screenPlan(sources, settingOf(subject, sources, {}).screen as GameScreen, size);
    case 'flat':
      return imagePlan(sources, subject, size);
    case 'none':
    case 'sound':
      throw new Error(`Nothing draws ${file}.`);
    default: {
      const { viewpoint, card, ...setting } = settingOf(subject, sources, { file, environment: sources.environment });
      const width = size ?? SCENE_SIZE;
      const scale = width / WINDOW.width;
      return {
        width,
        height: heightFor(width),
        scene: { fullBright: true, ...setting, camera: { ...eyeOf(viewpoint), fov: FIELD_OF_VIEW } },
        overlay: card && overlayOf(sources, WINDOW, scale, card),
        hasSky: subject.kind === 'sky' || subject.kind === 'sampler',
        hasClouds: subject.kind === 'sampler' || (subject.kind === 'sky' && subject.view === 'clouds'),
      };
    }
  }
}

/** Rejects with the cause if the packs have no such thing. */
export async function planShot(sources: PlanSources, { kind, id }: Shot, size?: number): Promise<Plan> {
  switch (kind) {
    case 'item':
      return iconPlan(sources, readItem(sources, id), size);
    case 'block':
      return subjectPlan(sources, await readBlock(sources, id), undefined, size);
    case 'entity':
      return subjectPlan(sources, await readEntity(sources, id), undefined, size);
    case 'screen':
      return screenPlan(sources, readGameScreen(sources, id), size);
    case 'file': {
      const file = fileIdIn(id);
      const subject = await subjectOf(sources, { kind, id: file });
      if (!subject) throw new Error(`Neither the base nor a pack has the file ${file}.`);
      return subjectPlan(sources, subject, file, size);
    }
    case 'build':
      return buildPlan(sources, size);
    default:
      throw new TypeError(`A shot's kind is one of: ${SHOT_KINDS.join(', ')}.`);
  }
}
