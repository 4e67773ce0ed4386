import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Orbit } from '../../authoring/scenes/orbit.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import type { Options } from '../options.ts';
import { Button } from '../parts/button.tsx';
import { Keys } from '../parts/keys.tsx';
import type { BenchStatus } from './bench.ts';
import { ClimateChoices } from './climate-choices.tsx';

const NOON = 6000;
const TICKS_PER_HOUR = 1000;
const DEGREES_PER_PIXEL = 0.4;
const DOUBLINGS_PER_PIXEL = 0.002;
const ARROWS: Readonly<Record<string, readonly [yaw: number, pitch: number]>> = {
  ArrowLeft: [15, 0],
  ArrowRight: [-15, 0],
  ArrowUp: [0, 10],
  ArrowDown: [0, -10],
};

function clockOf(dayTime: number): string {
  const minutes = Math.round(((dayTime + NOON) % TICKS_PER_DAY) / (TICKS_PER_HOUR / 60));
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

/** A drag on the world turns the camera, and the wheel brings it nearer. The pointer stays free. */
export function attachOrbit(orbit: Orbit, takeKeys: () => void): () => void {
  const control = new AbortController();
  const options = { capture: true, passive: false, signal: control.signal };
  const isOnWorld = ({ target }: Event): boolean => target instanceof HTMLCanvasElement && target.id === 'world';
  let last: MouseEvent | undefined;
  function onDown(event: MouseEvent): void {
    if (!isOnWorld(event) || document.pointerLockElement) return;
    event.stopPropagation();
    takeKeys();
    last = event;
  }
  function onMove(event: MouseEvent): void {
    if (!last) return;
    orbit.look((event.clientX - last.clientX) * DEGREES_PER_PIXEL, (event.clientY - last.clientY) * DEGREES_PER_PIXEL);
    last = event.buttons ? event : undefined;
  }
  function onWheel(event: WheelEvent): void {
    if (!isOnWorld(event) || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    orbit.zoom(event.deltaY * DOUBLINGS_PER_PIXEL);
  }
  function onKey(event: KeyboardEvent): void {
    const isFree = event.target instanceof Element && !event.target.closest('input, select, textarea, [role=dialog]');
    if (isFree && ARROWS[event.key]) orbit.look(...ARROWS[event.key]);
  }
  addEventListener('mousedown', onDown, options);
  addEventListener('mousemove', onMove, options);
  addEventListener('mouseup', () => (last = undefined), options);
  addEventListener('wheel', onWheel, options);
  addEventListener('keydown', onKey, options);
  return () => control.abort();
}

export function FollowSwitch({ options }: { options: Store<Options> }): JSX.Element {
  const t = useTranslate();
  const { followSaves } = useStore(options);
  return (
    <label class="row">
      <input
        type="checkbox"
        checked={followSaves}
        onChange={() => options.update((before) => ({ ...before, followSaves: !followSaves }))}
      />
      {t('restitch.option.followSaves')}
    </label>
  );
}

export function TimeSlider({ dayTime, onChange }: { dayTime: number; onChange(dayTime: number): void }): JSX.Element {
  const t = useTranslate();
  return (
    <label class="row" data-silent>
      {t('restitch.scene.time')}
      <input
        type="range"
        min={0}
        max={TICKS_PER_DAY - 250}
        step={250}
        value={dayTime}
        aria-valuetext={clockOf(dayTime)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{clockOf(dayTime)}</span>
    </label>
  );
}

/** Says what stands in place of the world, and leads back. */
export function SceneBar({ status, onLeave }: { status: BenchStatus; onLeave(): unknown }): JSX.Element | null {
  const t = useTranslate();
  const { scenes, kit } = status;
  const { keys } = useStore(kit.options);
  const caption = useStore(status.showroomCaption);
  const shown = useStore(scenes.shown);
  const transforms = useStore(scenes.transforms);
  const dayTime = useStore(scenes.dayTime) ?? shown?.dayTime ?? NOON;
  const orbit = shown?.orbit;
  useEffect(() => orbit && attachOrbit(orbit, scenes.takeKeys), [orbit, scenes]);
  if (!shown && caption === undefined) return null;
  return (
    <section class="card scene-bar" data-place={shown?.place} aria-label={t('restitch.scene')}>
      <div class="row">
        <strong role="status">{shown?.label ?? t('restitch.showroom')}</strong>
        {caption && <code>{caption}</code>}
        {caption && <Keys keys={keys} of={['inspect']} />}
        {shown && <Button onClick={status.pictures.copyLink}>{t('restitch.share.copy')}</Button>}
        <Button onClick={onLeave}>{t('restitch.showroom.leave')}</Button>
      </div>
      {(!shown || shown.place === 'world') && (
        <div class="row wrapping">
          {shown?.subject.kind === 'item' && (
            <label class="row">
              <input type="checkbox" checked={transforms} onChange={() => scenes.transforms.set(!transforms)} />
              {t('restitch.scene.transforms')}
            </label>
          )}
          {shown?.subject.kind === 'sound' && (
            <span data-silent>
              <Button onClick={() => scenes.show(shown.entry)}>{t('restitch.scene.again')}</Button>
            </span>
          )}
          <TimeSlider dayTime={dayTime} onChange={scenes.dayTime.set} />
          {shown && <span class="muted">{t('restitch.scene.orbit')}</span>}
        </div>
      )}
      {(!shown || shown.place === 'world') && (
        <ClimateChoices climate={scenes.climate} environment={scenes.environment} />
      )}
    </section>
  );
}
