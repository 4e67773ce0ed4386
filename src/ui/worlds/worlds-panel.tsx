import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WorldEntry } from '../../protocol/world-storage.ts';
import { useAttempt, useStore, useTranslate } from '../context.ts';
import type { ScreenProps } from '../extension.ts';
import { Button } from '../parts/button.tsx';
import { DataPacks } from './data-packs.tsx';
import { NewWorld } from './new-world.tsx';
import type { Opening, Worlds, WorldsState } from './worlds.ts';
import './worlds.css';

interface PartProps {
  readonly worlds: Worlds;
  readonly state: WorldsState;
  /** Opens a world, and leaves the screen. */
  enter(world: WorldEntry, how?: Opening): Promise<void>;
}

function Failure({ state: { failure, open, safeMode, deleted }, enter }: PartProps): JSX.Element | null {
  const t = useTranslate();
  if (!failure || !open || deleted) return null;
  return (
    <div class="world-failure" role="alert">
      <h3>{t(safeMode ? 'restitch.worlds.failed.safe_mode' : 'restitch.worlds.failed', open.name)}</h3>
      <p>{failure.cause}</p>
      <div class="world-row">
        {failure.culprits.length > 0 && (
          <Button look="primary" onClick={() => enter(open, { disable: failure.culprits })}>
            {t(failure.culprits.length > 1 ? 'restitch.worlds.without.many' : 'restitch.worlds.without')}
          </Button>
        )}
        {!safeMode && <Button onClick={() => enter(open, { safeMode: true })}>{t('restitch.worlds.safe_mode')}</Button>}
        <Button onClick={() => enter(open)}>{t('restitch.worlds.retry')}</Button>
      </div>
    </div>
  );
}

function WorldRow({ worlds, state, enter, world }: PartProps & { readonly world: WorldEntry }): JSX.Element {
  const t = useTranslate();
  const [asking, setAsking] = useState(false);
  const isOpen = world.id === state.open?.id;
  const details = [world.preset, ...world.experiments].filter(Boolean).join(', ');
  return (
    <li class="world-row" aria-label={world.name}>
      <span>
        {asking ? t('restitch.worlds.delete.confirm', world.name) : world.name} <small>{details}</small>
      </span>
      {isOpen && !state.failure && (
        <small>{t(state.safeMode ? 'restitch.worlds.is_safe' : 'restitch.worlds.is_open')}</small>
      )}
      {isOpen && !state.failure && <Button onClick={() => enter(world)}>{t('restitch.worlds.reopen')}</Button>}
      {!isOpen && !asking && (
        <>
          <Button onClick={() => enter(world)}>{t('restitch.worlds.open')}</Button>
          <Button look="quiet" onClick={() => setAsking(true)}>
            {t('restitch.worlds.delete')}
          </Button>
        </>
      )}
      {!isOpen && asking && <Answers onDelete={() => worlds.delete(world)} onKeep={() => setAsking(false)} />}
    </li>
  );
}

/** Keep takes the focus, and the place of the button that asked: a second press destroys nothing. */
function Answers({ onDelete, onKeep }: { onDelete(): Promise<unknown>; onKeep(): void }): JSX.Element {
  const t = useTranslate();
  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => answers.current?.querySelector<HTMLElement>('button:last-child')?.focus(), []);
  return (
    <div ref={answers} class="row world-answers">
      <Button look="danger" onClick={onDelete}>
        {t('restitch.worlds.delete')}
      </Button>
      <Button onClick={onKeep}>{t('restitch.worlds.keep')}</Button>
    </div>
  );
}

export function WorldsPanel({ worlds, close }: ScreenProps & { readonly worlds: Worlds }): JSX.Element {
  const attempt = useAttempt();
  const state = useStore(worlds.state);
  useEffect(() => void attempt(worlds.refresh()), [worlds]);

  // A world that has failed already needs its screen.
  function leave(): void {
    if (!worlds.state.get().failure) close();
  }
  const enter: PartProps['enter'] = (world, how) => worlds.open(world, how).then(leave);
  const parts = { worlds, state, enter };
  return (
    <div class="worlds">
      <Failure {...parts} />
      <ul>
        {state.worlds.map((world) => (
          <WorldRow key={world.id} world={world} {...parts} />
        ))}
      </ul>
      <DataPacks worlds={worlds} state={state} />
      <NewWorld worlds={worlds} state={state} onCreated={leave} />
    </div>
  );
}
