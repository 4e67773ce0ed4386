import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../protocol/messages.ts';
import type { WorldEntry } from '../../protocol/world-storage.ts';
import { useAttempt, useStore, useTranslate, useUiModel } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { NewWorld } from './new-world.tsx';
import type { Worlds, WorldsState } from './worlds.ts';
import './worlds.css';

interface PartProps {
  readonly worlds: Worlds;
  readonly state: WorldsState;
  /** Opens a world, and leaves the screen. */
  enter(world: WorldEntry, safeMode?: boolean): void;
}

function Failure({ state: { failure, open, safeMode }, enter }: PartProps): JSX.Element | null {
  const translate = useTranslate();
  if (!failure || !open) return null;
  return (
    <div class="world-failure" role="alert">
      <h3>{translate(safeMode ? 'restitch.worlds.failed.safe_mode' : 'restitch.worlds.failed', open.name)}</h3>
      <p>{failure}</p>
      <div class="world-row">
        {!safeMode && (
          <Button look="primary" onClick={() => enter(open, true)}>
            {translate('restitch.worlds.safe_mode')}
          </Button>
        )}
        <Button onClick={() => enter(open)}>{translate('restitch.worlds.retry')}</Button>
      </div>
    </div>
  );
}

function WorldRow({ worlds, state, enter, world }: PartProps & { readonly world: WorldEntry }): JSX.Element {
  const translate = useTranslate();
  const attempt = useAttempt();
  const [asking, setAsking] = useState(false);
  const isOpen = world.id === state.open?.id;
  const details = [world.preset, ...world.experiments].filter(Boolean).join(', ');
  return (
    <li class="world-row" aria-label={world.name}>
      <span>
        {asking ? translate('restitch.worlds.delete.confirm', world.name) : world.name} <small>{details}</small>
      </span>
      {isOpen && !state.failure && (
        <small>{translate(state.safeMode ? 'restitch.worlds.is_safe' : 'restitch.worlds.is_open')}</small>
      )}
      {isOpen && !state.failure && <Button onClick={() => enter(world)}>{translate('restitch.worlds.reopen')}</Button>}
      {!isOpen && (
        <>
          <Button onClick={() => (asking ? setAsking(false) : enter(world))}>
            {translate(asking ? 'restitch.worlds.keep' : 'restitch.worlds.open')}
          </Button>
          <Button
            look={asking ? 'danger' : 'quiet'}
            onClick={() => (asking ? attempt(worlds.delete(world)) : setAsking(true))}
          >
            {translate('restitch.worlds.delete')}
          </Button>
        </>
      )}
    </li>
  );
}

function DataPacks({ worlds, state }: PartProps): JSX.Element {
  const translate = useTranslate();
  const attempt = useAttempt();
  const [outcome, setOutcome] = useState<Outcome>();
  return (
    <section>
      <h3>{translate('restitch.worlds.packs', state.open?.name ?? '')}</h3>
      <ul>
        {state.packs.map((name) => (
          <li key={name} class="world-row" aria-label={name}>
            <span>{name}</span>
            <Button look="quiet" onClick={() => attempt(worlds.removePack(name))}>
              {translate('restitch.worlds.remove_pack')}
            </Button>
          </li>
        ))}
      </ul>
      <div class="world-row">
        <small>{translate('restitch.worlds.packs.hint')}</small>
        <Button disabled={state.failure !== undefined} onClick={() => attempt(worlds.reload().then(setOutcome))}>
          {translate('restitch.worlds.reload')}
        </Button>
      </div>
      <output>{outcome?.output.join('\n')}</output>
    </section>
  );
}

export function WorldsPanel({ worlds }: { readonly worlds: Worlds }): JSX.Element {
  const model = useUiModel();
  const attempt = useAttempt();
  const state = useStore(worlds.state);
  useEffect(() => void attempt(worlds.refresh()), [worlds]);

  const leave = (): void => model.screen.set(undefined);
  const enter: PartProps['enter'] = async (world, safeMode) => (await attempt(worlds.open(world, safeMode))) && leave();
  const parts = { worlds, state, enter };
  return (
    <div class="worlds">
      <Failure {...parts} />
      <ul>
        {state.worlds.map((world) => (
          <WorldRow key={world.id} world={world} {...parts} />
        ))}
      </ul>
      <DataPacks {...parts} />
      <NewWorld worlds={worlds} state={state} onCreated={leave} />
    </div>
  );
}
