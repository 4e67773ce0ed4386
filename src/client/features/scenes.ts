import type { HudState } from '../../assets/gui/hud/state.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { modelAssetsOf } from '../../assets/models/model-assets.ts';
import type { Scene } from '../../authoring/scenes/scene.ts';
import type { StagedScene } from '../../authoring/scenes/stage-scene.ts';
import { deferred } from '../../core/deferred.ts';
import { OVERWORLD } from '../../core/environment.ts';
import type { Store } from '../../core/store.ts';
import type { Frame } from '../../render/stage.ts';
import type { GameScreens } from '../../ui/game-screens/state.ts';
import type { Feature, Parts } from './feature.ts';

/** A scene in place of the world. What it leaves open stays as the player has it. */
export function withScene(played: Frame, staged: StagedScene | undefined): Frame {
  if (!staged) return played;
  const { tick = played.tick, postEffects = played.postEffects, target } = staged;
  const camera = { fov: played.camera.fov, ...staged.camera };
  const partialTick = staged.tick === undefined ? played.partialTick : 0;
  return {
    ...played,
    ...staged,
    camera,
    tick,
    partialTick,
    postEffects,
    target,
    effects: staged.hud?.vitals?.effects,
    body: undefined,
    isFlat: true,
    submergedTicks: undefined,
  };
}

/** `restitch.scene()`. */
export function startScenes(
  { library, firstLoad, view }: Parts<'library' | 'firstLoad' | 'view'>,
  screens: GameScreens,
  stagedHud: Store<HudState | undefined>,
): Feature {
  let staged: StagedScene | undefined;
  let requests = 0;
  const { play } = view;
  /** The server has sent its biomes and dimension types, or never will. */
  const heard = deferred();

  async function scene(wanted: Scene | null): Promise<void> {
    const request = ++requests;
    const { stageScene } = await import('../../authoring/scenes/stage-scene.ts');
    await firstLoad;
    if ((wanted?.biome || wanted?.dimension) && play.connected) await heard.promise;
    const generation = library.loaded?.generation;
    if (!generation) throw new Error('No packs are loaded.');
    const assets = modelAssetsOf(generation.valueOf(modelsListener), generation);
    const next = wanted && (await stageScene(wanted, assets, play.heard.states.environment.environment));
    if (request === requests) await screens.stage(wanted?.screen);
    if (request !== requests) return;
    staged = next ?? undefined;
    stagedHud.set(next?.hud);
  }

  function frame(played: Frame): Frame {
    if (played.environment?.dimensions[OVERWORLD] || play.settled) heard.resolve();
    return withScene(played, staged);
  }

  return { frame, api: { scene } };
}
