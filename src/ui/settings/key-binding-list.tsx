import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { conflictsOf, DEFAULT_KEYS, isBindable, KEY_ACTIONS, type KeyAction, type KeyBindings } from '../options.ts';
import { Button } from '../parts/button.tsx';
import { keyLabel } from '../parts/keys.tsx';

export function KeyBindingList({
  keys,
  setKeys,
}: {
  keys: KeyBindings;
  setKeys(keys: KeyBindings): void;
}): JSX.Element {
  const t = useTranslate();
  const [listening, setListening] = useState<KeyAction>();
  const [refused, setRefused] = useState(false);
  const nameOf = (action: KeyAction): string => t(`restitch.key.${action}`);

  function listenFor(action: KeyAction | undefined): void {
    setListening(action);
    setRefused(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (listening === undefined || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (isBindable(event.code)) setKeys({ ...keys, [listening]: event.code });
    if (isBindable(event.code) || event.code === 'Escape') listenFor(undefined);
    else setRefused(true);
  }

  const clashing = KEY_ACTIONS.find((action) => conflictsOf(keys, action).length > 0);
  function status(): string {
    if (listening !== undefined) return t(refused ? 'restitch.keys.refused' : 'restitch.keys.listening');
    if (clashing === undefined) return t('restitch.keys.help');
    const actions = [clashing, ...conflictsOf(keys, clashing)];
    return t('restitch.keys.conflict', keyLabel(keys[clashing]), actions.map(nameOf).join(', '));
  }

  return (
    <div>
      <h2 class="heading">{t('restitch.keys')}</h2>
      <div class="key-bindings">
        {KEY_ACTIONS.map((action) => {
          const label = (action === 'reload' ? `${keyLabel(keys.debug)} + ` : '') + keyLabel(keys[action]);
          return (
            <div key={action} class="option">
              <span>{nameOf(action)}</span>
              <Button
                look={listening === action ? 'primary' : undefined}
                icon={conflictsOf(keys, action).length > 0 ? 'warning' : undefined}
                data-tone="error"
                aria-label={`${nameOf(action)}: ${label}`}
                onClick={(event) => {
                  // Safari does not focus a clicked button.
                  event.currentTarget.focus();
                  listenFor(action);
                }}
                onBlur={() => listenFor(undefined)}
                onKeyDown={onKeyDown}
              >
                {listening === action ? '…' : label}
              </Button>
            </div>
          );
        })}
      </div>
      <div class="option">
        <span class="key-status" role="status" data-tone={refused || (clashing && !listening) ? 'error' : undefined}>
          {status()}
        </span>
        <Button onClick={() => setKeys(DEFAULT_KEYS)}>{t('restitch.keys.reset')}</Button>
      </div>
    </div>
  );
}
