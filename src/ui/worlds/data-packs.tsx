import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../protocol/messages.ts';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import type { Worlds, WorldsState } from './worlds.ts';

export function DataPacks({ worlds, state }: { readonly worlds: Worlds; readonly state: WorldsState }): JSX.Element {
  const t = useTranslate();
  const [outcome, setOutcome] = useState<Outcome>();
  const show = (work: Promise<Outcome>): Promise<void> => work.then(setOutcome);
  const isRunning = state.failure === undefined;
  return (
    <section>
      <h3>{t('restitch.worlds.packs', state.open?.name ?? '')}</h3>
      <ul>
        {state.packs.map((pack) => {
          const isOff = state.disabled.includes(pack.id);
          return (
            <li key={pack.id} class="world-row" aria-label={pack.name}>
              <span class={isOff ? 'muted' : undefined}>
                {pack.name}{' '}
                {pack.lapsed && (
                  <span class="tag" data-tone="error">
                    {t('restitch.pack.lapsed')}
                  </span>
                )}
              </span>
              {pack.lapsed && (
                <Button look="primary" onClick={() => show(worlds.reconnect(pack))}>
                  {t('restitch.reconnect')}
                </Button>
              )}
              {isRunning && (
                <Button onClick={() => show(worlds.setEnabled(pack, isOff))}>
                  {t(isOff ? 'restitch.worlds.enable_pack' : 'restitch.worlds.disable_pack')}
                </Button>
              )}
              <Button look="quiet" onClick={() => worlds.removePack(pack.name)}>
                {t('restitch.worlds.remove_pack')}
              </Button>
            </li>
          );
        })}
      </ul>
      <div class="world-row">
        <small>{t('restitch.worlds.packs.hint')}</small>
        <Button disabled={!isRunning} onClick={() => show(worlds.reload())}>
          {t('restitch.worlds.reload')}
        </Button>
      </div>
      <output>{outcome?.output.join('\n')}</output>
    </section>
  );
}
