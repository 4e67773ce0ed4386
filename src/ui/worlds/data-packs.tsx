import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../protocol/messages.ts';
import { useAttempt, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import type { Worlds, WorldsState } from './worlds.ts';

export function DataPacks({ worlds, state }: { readonly worlds: Worlds; readonly state: WorldsState }): JSX.Element {
  const translate = useTranslate();
  const attempt = useAttempt();
  const [outcome, setOutcome] = useState<Outcome>();
  const show = (work: Promise<Outcome>): Promise<boolean> => attempt(work.then(setOutcome));
  const isRunning = state.failure === undefined;
  return (
    <section>
      <h3>{translate('restitch.worlds.packs', state.open?.name ?? '')}</h3>
      <ul>
        {state.packs.map((pack) => {
          const isOff = state.disabled.includes(pack.id);
          return (
            <li key={pack.id} class="world-row" aria-label={pack.name}>
              <span class={isOff ? 'muted' : undefined}>
                {pack.name}{' '}
                {pack.lapsed && (
                  <span class="tag" data-tone="error">
                    {translate('restitch.pack.lapsed')}
                  </span>
                )}
              </span>
              {pack.lapsed && (
                <Button look="primary" onClick={() => show(worlds.reconnect(pack))}>
                  {translate('restitch.reconnect')}
                </Button>
              )}
              {isRunning && (
                <Button onClick={() => show(worlds.setEnabled(pack, isOff))}>
                  {translate(isOff ? 'restitch.worlds.enable_pack' : 'restitch.worlds.disable_pack')}
                </Button>
              )}
              <Button look="quiet" onClick={() => attempt(worlds.removePack(pack.name))}>
                {translate('restitch.worlds.remove_pack')}
              </Button>
            </li>
          );
        })}
      </ul>
      <div class="world-row">
        <small>{translate('restitch.worlds.packs.hint')}</small>
        <Button disabled={!isRunning} onClick={() => show(worlds.reload())}>
          {translate('restitch.worlds.reload')}
        </Button>
      </div>
      <output>{outcome?.output.join('\n')}</output>
    </section>
  );
}
