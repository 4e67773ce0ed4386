import type { JSX } from 'preact';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import type { StringKey } from '../notifier.ts';
import type { Options } from '../options.ts';
import type { Shell } from '../shell.ts';

export interface ModSwitchProps {
  /** Of 'connected', 'emissive' and 'random', those that the packs have. */
  readonly kinds: Store<readonly string[]>;
  readonly options: Store<Options>;
  readonly shell: Pick<Shell, 'hudHidden' | 'atTitle'>;
}

/** It stays for as long as the picture is not the plain game's, or could be another. */
export function ModSwitch({ kinds, options, shell }: ModSwitchProps): JSX.Element | null {
  const t = useTranslate();
  const { modTextures } = useStore(options);
  const named = useStore(kinds).map((kind) => t(`restitch.mods.${kind}` as StringKey));
  if ([useStore(shell.hudHidden), useStore(shell.atTitle)].includes(true)) return null;
  return (
    <label class="card mod-switch">
      <input
        type="checkbox"
        role="switch"
        aria-checked={modTextures}
        checked={modTextures}
        onChange={({ currentTarget }) => {
          options.update((before) => ({ ...before, modTextures: !modTextures }));
          // After a click, the keys go on to the game.
          if (!currentTarget.matches(':focus-visible')) currentTarget.blur();
        }}
      />
      <span>
        <strong>{t('restitch.mods.label', named.join(', '))}</strong>{' '}
        <span class="muted">{t(modTextures ? 'restitch.mods.on' : 'restitch.mods.off')}</span>
      </span>
    </label>
  );
}
