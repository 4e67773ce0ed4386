import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { WEATHERS } from '../../core/weather.ts';
import { Choice, shortId } from '../author/parts.tsx';
import { attachOrbit, TimeSlider } from '../author/scene-bar.tsx';
import { useAttempt, useStore, useTranslate } from '../context.ts';
import { openPanel } from '../dock/dock.ts';
import { Button } from '../parts/button.tsx';
import type { Shell } from '../shell.ts';
import type { BuildDesk, BuildView, ShownBuild } from './desk.ts';
import './builds.css';

interface BarProps {
  readonly shell: Shell;
  readonly desk: BuildDesk;
  /** The one that has the details. */
  readonly panel: string;
}

function CutSlider({ build }: { build: ShownBuild }): JSX.Element | null {
  const t = useTranslate();
  const [{ cut }, { span }] = [useStore(build.view), useStore(build.findings)];
  if (!span) return null;
  const [bottom, top] = span;
  const label = cut === undefined ? t('restitch.builds.cut.none') : `y ${cut}`;
  return (
    <label class="row" data-silent>
      {t('restitch.builds.cut')}
      <input
        type="range"
        min={bottom}
        max={top}
        value={cut ?? top}
        aria-valuetext={label}
        onInput={({ currentTarget: { valueAsNumber: y } }) => build.change({ cut: y < top ? y : undefined })}
      />
      <span aria-hidden="true">{label}</span>
    </label>
  );
}

function Settings({ build }: { build: ShownBuild }): JSX.Element {
  const [t, attempt] = [useTranslate(), useAttempt()];
  const [view, { dimensions, biomes }, orbit] = [useStore(build.view), useStore(build.findings), useStore(build.orbit)];
  const change = (changes: Partial<BuildView>): unknown => attempt(build.change(changes));
  return (
    <div class="row wrapping">
      <Choice
        label={t('restitch.builds.camera')}
        options={[true, false]}
        value={orbit !== undefined}
        nameOf={(isOrbiting) => t(`restitch.builds.camera.${isOrbiting ? 'orbit' : 'fly'}`)}
        onChange={(isOrbiting) => build.setOrbiting(isOrbiting)}
      />
      {dimensions.length > 1 && (
        <Choice
          label={t('restitch.builds.dimension')}
          options={dimensions}
          value={view.dimension}
          nameOf={shortId}
          onChange={(dimension) => change({ dimension })}
        />
      )}
      <Choice
        label={t('restitch.builds.biome')}
        options={[undefined, ...biomes]}
        value={view.biome}
        nameOf={(biome) => (biome ? shortId(biome) : t('restitch.builds.biome.own'))}
        onChange={(biome) => change({ biome })}
      />
      <Choice
        label={t('restitch.builds.weather')}
        options={WEATHERS}
        value={view.weather}
        nameOf={(weather) => t(`restitch.weather.${weather}`)}
        onChange={(weather) => change({ weather })}
      />
      <div class="row wrapping">
        <TimeSlider dayTime={view.time} onChange={(time) => change({ time })} />
        <CutSlider build={build} />
      </div>
    </div>
  );
}

function ShownBar({ shell, desk, panel, build }: BarProps & { build: ShownBuild }): JSX.Element | null {
  const t = useTranslate();
  const [{ unknown, faults, standIns, undrawn, isReading }, orbit] = [useStore(build.findings), useStore(build.orbit)];
  const [isHidden, isLocked] = [useStore(shell.hudHidden), useStore(shell.pointerLocked)];
  useEffect(() => orbit && attachOrbit(orbit, () => shell.screen.set(undefined)), [orbit, shell]);
  if (isHidden) return null;
  const notes = [
    ['faults', faults.length],
    ['unknown', unknown.length],
    ['stand_ins', standIns.length + undrawn.length],
  ] as const;
  const showDetails = (): void => openPanel(shell, panel);
  return (
    <>
      {isLocked && <div class="build-crosshair" />}
      <section class="card build-bar" data-orbiting={orbit !== undefined} aria-label={t('restitch.builds.bar')}>
        <div class="row wrapping">
          <strong role="status">{build.info.name}</strong>
          <span class="muted">{isReading ? t('restitch.builds.reading') : build.info.size?.join(' × ')}</span>
          {notes.map(
            ([key, count]) =>
              count > 0 && (
                <Button key={key} look="quiet" icon="warning" onClick={showDetails}>
                  {t(`restitch.builds.${key}`, count)}
                </Button>
              ),
          )}
          {build.info.packs.some(({ tree }) => tree === 'assets') && (
            <Button onClick={() => desk.addResources()}>{t('restitch.builds.resources')}</Button>
          )}
          <Button onClick={showDetails}>{t('restitch.builds.details')}</Button>
          <Button onClick={() => desk.leave()}>{t('restitch.showroom.leave')}</Button>
        </div>
        {!isLocked && <Settings build={build} />}
      </section>
    </>
  );
}

/** Says which build stands in place of the world, sets how it is seen, and leads back. */
export function BuildBar(props: BarProps): JSX.Element | null {
  const t = useTranslate();
  const { desk } = props;
  const [build, opening, isCovered] = [useStore(desk.shown), useStore(desk.opening), useStore(desk.isCovered)];
  if (opening === undefined) return build && !isCovered ? <ShownBar {...props} build={build} /> : null;
  return (
    <section class="card build-bar" aria-label={t('restitch.builds.bar')}>
      <div class="row">
        <strong role="status">{t('restitch.builds.opening', opening)}</strong>
      </div>
    </section>
  );
}
