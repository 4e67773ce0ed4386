import type { Incoming } from '../../browser/incoming.ts';
import { wasBuildOpen } from '../../browser/last-build.ts';
import { createStore } from '../../core/store.ts';
import { BUILDS_META } from '../../formats/builds/served-names.ts';
import { buildScreens } from '../../ui/builds/screens.tsx';
import type { Builds, BuildsParts } from '../builds/builds.ts';
import type { Session } from '../builds/session.ts';
import type { Feature, Parts } from './feature.ts';

export interface BuildsFeature extends Feature {
  /** Unset until one is first asked for. */
  loaded(): Builds | undefined;
  /** The open one, unless a scene covers it. */
  inView(): Session | undefined;
  nextFrame(): Promise<void>;
  /** Resolves to whether it is a build, which is then opened or refused. */
  take(incoming: Incoming): Promise<boolean>;
}

/** Structures, schematics and saves in the world's place. All their code waits until one is asked for. */
export function startBuilds(parts: BuildsParts & Parts<'crashedBefore' | 'packs'>): BuildsFeature {
  const desk = createStore<Builds>();
  const waiting: (() => void)[] = [];
  async function load(): Promise<Builds> {
    const { Builds } = await import('../builds/builds.ts');
    const builds = desk.get() ?? new Builds(parts);
    desk.set(builds);
    return builds;
  }
  async function resume(): Promise<void> {
    const isServed = document.querySelector(`meta[name="${BUILDS_META}"]`) !== null;
    if (isServed || (await wasBuildOpen())) await (await load()).resume(!parts.crashedBefore);
  }
  const inView = (): Session | undefined => (desk.get()?.isCovered.get() ? undefined : desk.get()?.shown.get());

  return {
    started: parts.launch(resume()),
    ui: buildScreens(parts, desk, load),
    loaded: desk.get,
    take: async (incoming) => (await load()).take(incoming),
    inView,
    nextFrame: () => new Promise((resolve) => waiting.push(resolve)),
    frame(played, now) {
      for (const resolve of waiting.splice(0)) resolve();
      return desk.get()?.frame(played, now);
    },
    busy: () => inView()?.busy ?? false,
    steer: () => inView()?.controls,
  };
}
