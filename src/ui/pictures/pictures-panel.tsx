import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LARGEST_SIZE, SHOT_KINDS, type Shot, type TakenPicture } from '../../authoring/pictures/shot.ts';
import { messageOf } from '../../core/problem.ts';
import { createStore } from '../../core/store.ts';
import { Choice, Pane, shortId } from '../author/parts.tsx';
import type { SceneDesk, Shown } from '../author/scene-desk.ts';
import { useStore, useTranslate } from '../context.ts';
import type { ScreenProps } from '../extension.ts';
import { Button } from '../parts/button.tsx';
import { Form } from '../parts/form.tsx';
import { AllItems } from './all-items.tsx';
import { PictureButtons, pictureOf } from './picture-buttons.tsx';
import type { PictureDesk } from './picture-desk.ts';
import '../author/bench.css';

const EXAMPLES: Readonly<Record<Shot['kind'], string>> = {
  item: 'leather_helmet[dyed_color=255]',
  block: 'oak_stairs[facing=east]',
  entity: 'sheep{Color:14}',
  screen: 'generic_9x3{title:"Shop",slots:{0:"diamond 3"}}',
  file: 'textures/block/stone.png',
  build: 'build',
};

/** Outlasts the panel, which opens where it was closed. */
const lastForm = createStore({ kind: 'item' as Shot['kind'], id: '', size: '', still: false });

function shotOf({ entry: { kind, id, file }, subject }: Shown): Shot | undefined {
  if (kind === 'sound') return undefined;
  return file ? { kind: 'file', id: shortId(file) } : { kind, id: shortId(kind === 'block' ? subject.name : id) };
}

function Result({ picture: { shot, png, width, height, frames } }: { picture: TakenPicture }): JSX.Element {
  const t = useTranslate();
  const url = useMemo(() => URL.createObjectURL(new Blob([png], { type: 'image/png' })), [png]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <>
      <div class="row">
        <span role="status">{t(`restitch.pictures.${frames > 1 ? 'animated' : 'still'}`, width, height, frames)}</span>
        <PictureButtons name={shot.id} png={() => png} />
      </div>
      <img class="taken-picture" src={url} alt={shot.id} />
    </>
  );
}

function PicturesPanel({ desk, scenes }: { desk: PictureDesk; scenes: SceneDesk }): JSX.Element {
  const t = useTranslate();
  const form = useStore(lastForm);
  const change = (part: Partial<typeof form>): void => lastForm.update((before) => ({ ...before, ...part }));
  const shown = useStore(scenes.shown);
  useEffect(() => change({ ...(shown && shotOf(shown)) }), [shown?.entry]);
  const [outcome, setOutcome] = useState<TakenPicture | string>();
  const options = { size: form.size === '' ? undefined : Number(form.size), still: form.still };
  const shot = { kind: form.kind, id: form.id.trim() || EXAMPLES[form.kind] };
  return (
    <div class="panel split">
      <div class="column pictures-form">
        <Form class="column" onSend={() => pictureOf(desk, shot, options).catch(messageOf).then(setOutcome)}>
          <div class="row">
            <Choice<Shot['kind']>
              label={t('restitch.pictures.of')}
              options={SHOT_KINDS}
              value={form.kind}
              nameOf={(kind) => t(kind === 'build' ? 'restitch.pictures.build' : `restitch.search.${kind}`)}
              onChange={(kind) => change({ kind, id: '' })}
            />
            <input
              type="text"
              spellcheck={false}
              aria-label={t('restitch.pictures.id')}
              placeholder={EXAMPLES[form.kind]}
              value={form.id}
              onInput={(event) => change({ id: event.currentTarget.value })}
            />
          </div>
          <div class="row wrapping">
            <label class="row">
              <span class="muted">{t('restitch.pictures.size')}</span>
              <input
                type="number"
                min={1}
                max={LARGEST_SIZE}
                placeholder={t('restitch.pictures.usual')}
                value={form.size}
                onInput={(event) => change({ size: event.currentTarget.value })}
              />
            </label>
            <label class="row">
              <input type="checkbox" checked={!form.still} onChange={() => change({ still: !form.still })} />
              {t('restitch.pictures.moving')}
            </label>
            <Button type="submit" look="primary">
              {t('restitch.pictures.take')}
            </Button>
          </div>
        </Form>
        <AllItems desk={desk} options={options} />
        <div class="row wrapping">
          <Button onClick={desk.saveScreenshot}>{t('restitch.pictures.screenshot')}</Button>
          <Button onClick={desk.copyLink}>{t('restitch.share.copy')}</Button>
        </div>
      </div>
      <Pane label={t('restitch.pictures.result')}>
        {typeof outcome === 'object' && <Result picture={outcome} />}
        {typeof outcome === 'string' && (
          <p class="fault" role="alert">
            {outcome}
          </p>
        )}
        {outcome === undefined && <p class="empty">{t('restitch.pictures.waiting')}</p>}
      </Pane>
    </div>
  );
}

export function picturesPanel(desk: PictureDesk, scenes: SceneDesk): ComponentType<ScreenProps> {
  return () => <PicturesPanel desk={desk} scenes={scenes} />;
}
