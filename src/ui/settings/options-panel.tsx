import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useModel, useTranslate, useUiModel } from '../context.ts';
import type { StringKey } from '../model.ts';
import { OPTION_RANGES, type Options } from '../options.ts';
import { Button } from '../parts/button.tsx';
import { KeyBindingList } from './key-binding-list.tsx';

function useOptions(): [Options, (change: Partial<Options>) => void] {
  const model = useUiModel();
  return [useModel('options'), (change) => model.options.update((options) => ({ ...options, ...change }))];
}

export function OptionsPanel(): JSX.Element {
  const t = useTranslate();
  const [options, set] = useOptions();
  const defaultViewDistance = useModel('defaultViewDistance');
  return (
    <div class="panel options">
      <div>
        <h2 class="heading">{t('restitch.options.view')}</h2>
        <GpuWarning />
        <Slider name="viewDistance" value={options.viewDistance ?? defaultViewDistance} costly />
        <Slider name="mipLevels" value={options.mipLevels} costly />
        <Slider name="fieldOfView" value={options.fieldOfView} />
        <Slider name="guiScale" value={options.guiScale} />
        <Switch name="clouds" />
        <h2 class="heading">{t('restitch.options.reloading')}</h2>
        <Switch name="watchFolders" detail="restitch.option.watchFolders.detail" />
        <Switch name="thinReloadBar" detail="restitch.option.thinReloadBar.detail" />
        <Switch name="darkLoadingBackground" />
        <h2 class="heading">{t('restitch.options.general')}</h2>
        <Slider name="mouseSensitivity" value={options.mouseSensitivity} />
        <Slider name="volume" value={options.volume} />
        <Switch name="subtitles" />
        <LanguageChoice />
        <Switch name="uniformFont" />
        <Switch name="japaneseGlyphs" />
        <TitleScreenChoice />
        <div class="option">
          <span>{t('restitch.options.hint')}</span>
          <Button aria-disabled={!options.hintSeen} onClick={() => set({ hintSeen: false })}>
            {t('restitch.options.hint.show')}
          </Button>
        </div>
      </div>
      <KeyBindingList />
    </div>
  );
}

interface SliderProps {
  readonly name: keyof typeof OPTION_RANGES;
  readonly value: number;
  /** A change reloads or remeshes, so it waits for the thumb's release. */
  readonly costly?: boolean;
}

function Slider({ name, value, costly }: SliderProps): JSX.Element {
  const t = useTranslate();
  const [, set] = useOptions();
  const [dragged, setDragged] = useState<number>();
  const id = useId();
  const shown = dragged ?? value;
  const text =
    name === 'guiScale' && shown === 0 ? t('restitch.option.auto') : t(`restitch.option.${name}.value`, shown);

  function commit(number: number): void {
    setDragged(undefined);
    set({ [name]: number });
  }

  return (
    <div class="option">
      <label for={id}>{t(`restitch.option.${name}`)}</label>
      <input
        id={id}
        type="range"
        {...OPTION_RANGES[name]}
        value={shown}
        aria-valuetext={text}
        onInput={(event) => (costly ? setDragged : commit)(event.currentTarget.valueAsNumber)}
        onChange={(event) => commit(event.currentTarget.valueAsNumber)}
      />
      <span class="option-value">{text}</span>
    </div>
  );
}

interface SwitchProps {
  readonly name:
    | 'watchFolders'
    | 'thinReloadBar'
    | 'darkLoadingBackground'
    | 'clouds'
    | 'subtitles'
    | 'uniformFont'
    | 'japaneseGlyphs';
  readonly detail?: StringKey;
}

function Switch({ name, detail }: SwitchProps): JSX.Element {
  const t = useTranslate();
  const [options, set] = useOptions();
  return (
    <label class="option">
      <span>
        {t(`restitch.option.${name}`)}
        {detail && <small class="muted">{t(detail)}</small>}
      </span>
      <input
        type="checkbox"
        checked={options[name]}
        onChange={(event) => set({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
}

function GpuWarning(): JSX.Element | null {
  const t = useTranslate();
  const matches = useModel('gpuMatches');
  if (matches.length === 0) return null;
  return (
    <p class="gpu-warning" role="note" data-tone="warning">
      {t('restitch.gpu_warning')}
      {matches.map((match) => (
        <code key={match}>{t(`restitch.gpu_warning.${match.field}`, match.found)}</code>
      ))}
    </p>
  );
}

function TitleScreenChoice(): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();

  function leave(): void {
    model.atTitle.set(true);
    model.screen.set(undefined);
  }

  return (
    <div class="option">
      <span>{t('restitch.options.title')}</span>
      <Button onClick={leave}>{t('restitch.options.title.go')}</Button>
    </div>
  );
}

function LanguageChoice(): JSX.Element {
  const t = useTranslate();
  const [{ language }, set] = useOptions();
  const declared = useModel('languages');
  // The saved language stays listed while the pack that declares it is not selected.
  const languages = declared.some(({ code }) => code === language)
    ? declared
    : [{ code: language, name: language }, ...declared];
  return (
    <label class="option">
      <span>{t('restitch.option.language')}</span>
      <select value={language} onChange={(event) => set({ language: event.currentTarget.value })}>
        {languages.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
