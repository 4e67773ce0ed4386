import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportFormat } from '../../authoring/export/export.ts';
import type { Progress } from '../../zpak/pack.ts';
import { useStore, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { toneOf } from '../problems/problem-counts.tsx';
import type { Exported, Uses } from './bench.ts';
import { LeftOutList } from './left-out-list.tsx';
import { Choice, Pane, useSelectedPacks } from './parts.tsx';
import { type Saved, useDownload } from './use-download.ts';

interface Download extends Exported {
  readonly isStack: boolean;
}

const FORMATS: readonly ExportFormat[] = ['zip', 'zpak'];
/** No pack has this id. */
const WHOLE_STACK = '';

type ExportParts = 'packs' | 'report' | 'stale' | 'askedVersion' | 'screen' | 'exportPacks';

export function ExportPanel({ bench }: Uses<ExportParts>): JSX.Element {
  const t = useTranslate();
  const packs = useSelectedPacks(bench);
  const report = useStore(bench.report);
  const { all, base } = useStore(bench.packs);
  const stale = useStore(bench.stale);
  const version = useStore(bench.askedVersion)?.id ?? base.version;
  const [chosen, choose] = useState<string>();
  const [format, setFormat] = useState<ExportFormat>('zip');
  const { percent, download, start, cancel } = useDownload<Download>();
  const busy = percent !== undefined;
  if (packs.length === 0) return <p class="empty">{t('restitch.export.no_pack')}</p>;

  const options = [...packs.toReversed(), WHOLE_STACK];
  const pack = options.find((option) => option === chosen) ?? options[0];
  const included = pack === WHOLE_STACK ? packs : [pack];
  const errors =
    report?.problems.filter((each) => toneOf(each) === 'error' && included.includes(each.pack)).length ?? 0;

  const absent = included.filter((id) => all.find((entry) => entry.id === id)?.status !== 'ready');
  const obstacle =
    absent.length > 0
      ? t('restitch.export.absent', absent.join(', '))
      : stale && pack === WHOLE_STACK && t('restitch.export.stale');
  const verdict = obstacle ? t('restitch.export.blocked') : errors > 0 && t('restitch.export.errors', errors);

  async function save(): Promise<void> {
    if (obstacle) return;
    await start(async (signal, onShare) => {
      const onProgress = ({ filesDone, files }: Progress): void => onShare(filesDone / files);
      const exported = await bench.exportPacks({ pack: pack || undefined, format, signal, onProgress });
      const name = `${pack.replace(/^.*\/|\.(zip|zpak)$/gi, '') || 'stack'}.${format}`;
      return { ...exported, name, isStack: pack === WHOLE_STACK };
    });
  }
  return (
    <div class="panel split">
      <div class="column export-form">
        <Choice
          label={t('restitch.export.what')}
          options={options}
          value={pack}
          nameOf={(id) => id || t('restitch.export.stack')}
          onChange={choose}
        />
        <p class="muted">{pack ? t('restitch.export.pack.help') : t('restitch.export.stack.help', version)}</p>
        <Choice
          label={t('restitch.export.format')}
          options={FORMATS}
          value={format}
          nameOf={(name) => t(`restitch.export.${name}`)}
          onChange={setFormat}
        />
        <div class="row">
          <span class="tag" data-tone={verdict ? 'error' : 'success'}>
            {verdict || t('restitch.export.ready')}
          </span>
          {verdict && <Button onClick={() => bench.screen.set('problems')}>{t('restitch.export.see')}</Button>}
        </div>
        {obstacle && <p role="alert">{obstacle}</p>}
        <div class="row">
          <Button look="primary" icon="drop" aria-disabled={busy || Boolean(obstacle)} onClick={save}>
            {busy ? t('restitch.export.busy', percent) : t('restitch.export.start')}
          </Button>
          {busy && <Button onClick={cancel}>{t('restitch.export.cancel')}</Button>}
        </div>
      </div>
      <Pane label={t('restitch.export.result')}>
        {download ? <Result download={download} /> : <p class="empty">{t('restitch.export.waiting')}</p>}
      </Pane>
    </div>
  );
}

function Result({
  download: { name, url, blob, files, sha1, leftOut, isStack },
}: {
  download: Saved<Download>;
}): JSX.Element {
  const t = useTranslate();
  return (
    <>
      <h2>
        <a href={url} download={name}>
          {name}
        </a>
      </h2>
      <p role="status">{t('restitch.export.size', files.toLocaleString(), blob.size.toLocaleString())}</p>
      <h3 class="heading">SHA-1</h3>
      <code class="digest">{sha1}</code>
      {leftOut.length > 0 && <LeftOutList files={leftOut} withPack={isStack} />}
    </>
  );
}
