import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { GpuMatch } from '../../assets/warnlist/tasks.ts';
import type { Store } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import type { StringKey } from '../notifier.ts';
import { OPTION_RANGES, type Options } from '../options.ts';
import { Button } from '../parts/button.tsx';
import { KeyBindingList } from './key-binding-list.tsx';

export interface Language {
  readonly code: string;
  /** 'Deutsch (Deutschland)' */
  readonly name: string;
}

export interface OptionsPanelProps {
  readonly options: Store<Options>;
  readonly languages: Store<readonly Language[]>;
  readonly gpuMatches: Store<readonly GpuMatch[]>;
  readonly defaultViewDistance: number;
  goToTitle(): void;
}

interface Editing {
  readonly options: Options;
  set(change: Partial<Options>): void;
}

export function OptionsPanel(props: OptionsPanelProps): JSX.Element {
  const t = useTranslate();
  const options = useStore(props.options);
  const set: Editing['set'] = (change) => props.options.update((before) => ({ ...before, ...change }));
  const editing = { options, set };
  return (
    <div class="panel options">
      <div>
        <h2 class="heading">{t('restitch.options.view')}</h2>
        <GpuWarning matches={useStore(props.gpuMatches)} />
        <Slider set={set} name="viewDistance" value={options.viewDistance ?? props.defaultViewDistance} costly />
        <Slider set={set} name="mipLevels" value={options.mipLevels} costly />
        <Slider set={set} name="fieldOfView" value={options.fieldOfView} />
        <Slider set={set} name="brightness" value={options.brightness} />
        <Slider set={set} name="biomeBlend" value={options.biomeBlend} costly />
        <Slider set={set} name="guiScale" value={options.guiScale} />
        <Switch {...editing} name="clouds" />
        <h2 class="heading">{t('restitch.options.reloading')}</h2>
        <Switch {...editing} name="watchFolders" detail="restitch.option.watchFolders.detail" />
        <Switch {...editing} name="followSaves" />
        <Switch {...editing} name="thinReloadBar" detail="restitch.option.thinReloadBar.detail" />
        <Switch {...editing} name="darkLoadingBackground" />
        <h2 class="heading">{t('restitch.options.general')}</h2>
        <Slider set={set} name="mouseSensitivity" value={options.mouseSensitivity} />
        <Slider set={set} name="volume" value={options.volume} />
        <Switch {...editing} name="subtitles" />
        <Switch {...editing} name="advancedTooltips" />
        <LanguageChoice {...editing} declared={useStore(props.languages)} />
        <Switch {...editing} name="uniformFont" />
        <Switch {...editing} name="japaneseGlyphs" />
        <div class="option">
          <span>{t('restitch.options.title')}</span>
          <Button onClick={props.goToTitle}>{t('restitch.options.title.go')}</Button>
        </div>
        <div class="option">
          <span>{t('restitch.options.hint')}</span>
          <Button aria-disabled={!options.hintSeen} onClick={() => set({ hintSeen: false })}>
            {t('restitch.options.hint.show')}
          </Button>
        </div>
      </div>
      <KeyBindingList keys={options.keys} setKeys={(keys) => set({ keys })} />
    </div>
  );
}

interface SliderProps extends Pick<Editing, 'set'> {
  readonly name: keyof typeof OPTION_RANGES;
  readonly value: number;
  /** A change reloads or remeshes, so it waits for the thumb's release. */
  readonly costly?: boolean;
}

function Slider({ name, value, costly, set }: SliderProps): JSX.Element {
  const t = useTranslate();
  const [dragged, setDragged] = useState<number>();
  const id = useId();
  const shown = dragged ?? value;
  // A radius is shown as the square that it spans.
  const figure = name === 'biomeBlend' ? 2 * shown + 1 : shown;
  const text =
    name === 'guiScale' && shown === 0 ? t('restitch.option.auto') : t(`restitch.option.${name}.value`, figure);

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

interface SwitchProps extends Editing {
  readonly name: { [Name in keyof Options]-?: Options[Name] extends boolean ? Name : never }[Exclude<
    keyof Options,
    'hintSeen' | 'modTextures'
  >];
  readonly detail?: StringKey;
}

function Switch({ name, detail, options, set }: SwitchProps): JSX.Element {
  const t = useTranslate();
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

function GpuWarning({ matches }: { matches: readonly GpuMatch[] }): JSX.Element | null {
  const t = useTranslate();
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

function LanguageChoice({
  options: { language },
  set,
  declared,
}: Editing & { declared: readonly Language[] }): JSX.Element {
  const t = useTranslate();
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
