import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Exported, ExportFormat } from '../../assets/export/export.ts';
import { useAttempt, useModel, useStore, useTranslate, useUiModel } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { toneOf } from '../problems/problem-counts.tsx';
import type { PanelProps } from './bench.ts';
import { Choice, Pane, useSelectedPacks } from './parts.tsx';

interface Download extends Omit<Exported, 'bytes'> {
  readonly name: string;
  readonly url: string;
  readonly size: number;
}

const FORMATS: readonly ExportFormat[] = ['zip', 'zpak'];
const MOST_LISTED = 200;
/** No pack has this id. */
const WHOLE_STACK = '';

export function ExportPanel({ bench }: PanelProps): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();
  const attempt = useAttempt();
  const packs = useSelectedPacks();
  const report = useModel('report');
  const base = useModel('base');
  const version = useStore(bench.askedVersion)?.id ?? base.version;
  const [chosen, choose] = useState<string>();
  const [format, setFormat] = useState<ExportFormat>('zip');
  const [busy, setBusy] = useState(false);
  const [download, setDownload] = useState<Download>();
  useEffect(() => () => download && URL.revokeObjectURL(download.url), [download]);
  if (packs.length === 0) return <p class="empty">{t('restitch.export.no_pack')}</p>;

  const options = [...packs.toReversed(), WHOLE_STACK];
  const pack = options.find((option) => option === chosen) ?? options[0];
  const included = pack === WHOLE_STACK ? packs : [pack];
  const errors =
    report?.problems.filter((each) => toneOf(each) === 'error' && included.includes(each.pack)).length ?? 0;

  async function run(): Promise<void> {
    const { bytes, ...facts } = await bench.exportPacks(pack || undefined, format);
    const name = `${pack.replace(/^.*\/|\.(zip|zpak)$/gi, '') || 'stack'}.${format}`;
    const url = URL.createObjectURL(new Blob([bytes]));
    setDownload({ ...facts, name, url, size: bytes.length });
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
  }
  async function start(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setDownload(undefined);
    await attempt(run());
    setBusy(false);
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
          <span class="tag" data-tone={errors > 0 ? 'error' : 'success'}>
            {errors > 0 ? t('restitch.export.errors', errors) : t('restitch.export.ready')}
          </span>
          {errors > 0 && <Button onClick={() => model.screen.set('problems')}>{t('restitch.export.see')}</Button>}
        </div>
        <Button look="primary" icon="drop" aria-disabled={busy} onClick={start}>
          {t(busy ? 'restitch.export.busy' : 'restitch.export.start')}
        </Button>
      </div>
      <Pane label={t('restitch.export.result')}>
        {download ? <Result download={download} /> : <p class="empty">{t('restitch.export.waiting')}</p>}
      </Pane>
    </div>
  );
}

function Result({ download: { name, url, size, files, sha1, leftOut } }: { download: Download }): JSX.Element {
  const t = useTranslate();
  return (
    <>
      <h2>
        <a href={url} download={name}>
          {name}
        </a>
      </h2>
      <p role="status">{t('restitch.export.size', files.toLocaleString(), size.toLocaleString())}</p>
      <h3 class="heading">SHA-1</h3>
      <code class="digest">{sha1}</code>
      {leftOut.length > 0 && <h3 class="heading">{t('restitch.export.left_out', leftOut.length.toLocaleString())}</h3>}
      {leftOut.slice(0, MOST_LISTED).map((path) => (
        <code key={path}>{path}</code>
      ))}
    </>
  );
}
