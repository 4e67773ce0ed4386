import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PACK_SETTINGS, type PackQuestion } from '../../library/server-packs.ts';
import { LONGEST_NAME } from '../../protocol/wire.ts';
import { useStore, useTranslate } from '../context.ts';
import type { ScreenProps, UiScreen } from '../extension.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { RichText } from '../parts/rich-text.tsx';
import { type Ended, SERVER_SCREEN, type ServerState } from './state.ts';
import './pushed.css';

/** The question about a server's packs, why its line ended, or else the remembered answer. */
export function serverScreen(state: ServerState, inToolbar: boolean): UiScreen {
  function Body({ close }: ScreenProps): JSX.Element {
    const question = useStore(state.question);
    const ended = useStore(state.ended);
    if (ended !== undefined) return <Disconnected ended={ended} state={state} />;
    return question ? <Prompt question={question} /> : <Settings state={state} close={close} />;
  }
  return { name: SERVER_SCREEN, label: 'restitch.net.server', icon: 'globe', kind: 'window', inToolbar, Body };
}

/** Esc also releases the pointer, so it must not count as an answer. */
const stayOpen = (): void => {};

function Prompt({ question: { packs, answer } }: { question: PackQuestion }): JSX.Element {
  const t = useTranslate();
  const need = packs.some(({ required }) => required) ? 'required' : 'optional';
  const prompt = packs.findLast((pack) => pack.prompt !== undefined)?.prompt;
  return (
    <Dialog class="question server-window" label={t(`restitch.pushed.${need}`)} onClose={stayOpen}>
      <h2>{t(`restitch.pushed.${need}`)}</h2>
      {prompt !== undefined && (
        <p>
          <RichText text={prompt} />
        </p>
      )}
      <code class="well">{packs.map(({ url }) => url).join('\n')}</code>
      <p class="muted">{t(`restitch.pushed.${need}.detail`)}</p>
      <div class="row">
        <Button look="primary" onClick={() => answer(true)}>
          {t('restitch.pushed.yes')}
        </Button>
        <Button onClick={() => answer(false)}>{t(`restitch.pushed.${need}.no`)}</Button>
      </div>
    </Dialog>
  );
}

function Disconnected({ ended, state }: { ended: Ended; state: ServerState }): JSX.Element {
  const t = useTranslate();
  const [name, setName] = useState(ended.name);
  const rejoin = (): void => state.rejoin(name?.trim());
  return (
    <Dialog class="question server-window" label={t('restitch.net.ended')} onClose={stayOpen}>
      <h2>{t('restitch.net.ended')}</h2>
      <p role="alert">{ended.reason}</p>
      {name === undefined ? (
        <SettingChoice state={state} />
      ) : (
        <label class="option">
          <span>{t('restitch.net.name')}</span>
          <input
            type="text"
            value={name}
            maxLength={LONGEST_NAME}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && rejoin()}
          />
        </label>
      )}
      <div class="row">
        <Button look="primary" onClick={rejoin}>
          {t('restitch.net.rejoin')}
        </Button>
      </div>
    </Dialog>
  );
}

function Settings({ state, close }: ScreenProps & { state: ServerState }): JSX.Element {
  const t = useTranslate();
  return (
    <Dialog class="question server-window" label={t('restitch.net.server')} onClose={close}>
      <h2>{t('restitch.net.server')}</h2>
      <code class="well">{location.origin}</code>
      <SettingChoice state={state} />
      <p class="muted">{t('restitch.pushed.setting.detail')}</p>
      <div class="row">
        <Button look="primary" onClick={close}>
          {t('restitch.done')}
        </Button>
        <Button onClick={() => state.rejoin()}>{t('restitch.net.rejoin')}</Button>
      </div>
    </Dialog>
  );
}

function SettingChoice({ state: { setting } }: { state: ServerState }): JSX.Element {
  const t = useTranslate();
  return (
    <label class="option">
      <span>{t('restitch.pushed.setting')}</span>
      <select
        value={useStore(setting)}
        onChange={(event) => setting.set(PACK_SETTINGS[event.currentTarget.selectedIndex])}
      >
        {PACK_SETTINGS.map((value) => (
          <option key={value} value={value}>
            {t(`restitch.pushed.setting.${value}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
