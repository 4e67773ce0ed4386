import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { compareReleases } from '../../core/versions.ts';
import { useStore, useTranslate } from '../context.ts';
import type { Jar } from '../packs/listing.ts';
import { Button } from '../parts/button.tsx';
import type { Upgraded, Uses } from './bench.ts';
import { LeftOutList } from './left-out-list.tsx';
import { nearestJar, releaseOf } from './nearest-jar.ts';
import { Choice, Pane } from './parts.tsx';
import { type Saved, useDownload } from './use-download.ts';

export type UpgradeProps = Uses<'packs' | 'upgradePack'>;

/** Of each kind. */
const MOST_LISTED = 200;

const nameOfJar = ({ version, name }: Jar): string => version ?? name;

export function UpgradePanel({ bench }: UpgradeProps): JSX.Element {
  const t = useTranslate();
  const { all, base, selection } = useStore(bench.packs);
  const [chosen, setChosen] = useState<{ pack?: string; from?: string; to?: string }>({});
  const [overlay, setOverlay] = useState(false);
  const { percent, download, start, cancel } = useDownload<Upgraded>();

  // One that is not selected too: the new version may be unable to load it.
  const packs = all.map(({ id }) => id).filter((id) => id.startsWith('file/'));
  const jars = base.jars.toSorted((a, b) => compareReleases(releaseOf(a), releaseOf(b)));
  if (packs.length === 0 || jars.length < 2) return <p class="empty">{t('restitch.upgrade.needs')}</p>;
  const pack = [chosen.pack, ...selection.toReversed()].find((id) => id && packs.includes(id)) ?? packs[0];
  const older = jars.slice(0, -1);
  const declared = all.find(({ id }) => id === pack)?.declared;
  const from = older.find(({ id }) => id === chosen.from) ?? nearestJar(older, declared, base.jarId);
  const later = jars.slice(jars.indexOf(from) + 1);
  const to = later.find(({ id }) => id === chosen.to) ?? later[later.length - 1];
  const busy = percent !== undefined;

  const upgrade = (): Promise<void> =>
    start(async (signal, onProgress) => ({
      ...(await bench.upgradePack({ pack, from: from.id, to: to.id, overlay, signal, onProgress })),
      name: `${pack.replace(/^.*\/|\.(zip|zpak)$/gi, '')}-${nameOfJar(to)}.zip`,
    }));
  return (
    <div class="panel split">
      <div class="column export-form">
        <Choice
          label={t('restitch.export.what')}
          options={packs}
          value={pack}
          onChange={(id) => setChosen({ ...chosen, pack: id })}
        />
        <Choice
          label={t('restitch.upgrade.from')}
          options={older}
          value={from}
          nameOf={nameOfJar}
          onChange={({ id }) => setChosen({ ...chosen, from: id })}
        />
        <Choice
          label={t('restitch.upgrade.to')}
          options={later}
          value={to}
          nameOf={nameOfJar}
          onChange={({ id }) => setChosen({ ...chosen, to: id })}
        />
        <label class="row">
          <input type="checkbox" checked={overlay} onChange={() => setOverlay(!overlay)} />
          {t('restitch.upgrade.overlay', nameOfJar(from))}
        </label>
        <p class="muted">{t('restitch.upgrade.help')}</p>
        <div class="row">
          <Button look="primary" icon="drop" aria-disabled={busy} onClick={upgrade}>
            {busy ? t('restitch.upgrade.busy', percent) : t('restitch.upgrade.start')}
          </Button>
          {busy && <Button onClick={cancel}>{t('restitch.export.cancel')}</Button>}
        </div>
      </div>
      <Pane label={t('restitch.upgrade.result')}>
        {download ? <Result download={download} /> : <p class="empty">{t('restitch.upgrade.waiting')}</p>}
      </Pane>
    </div>
  );
}

function Result({ download: { name, url, changes, problems, leftOut } }: { download: Saved<Upgraded> }): JSX.Element {
  const t = useTranslate();
  const byMessage = new Map<string, string[]>();
  for (const { message, path } of problems) if (!byMessage.get(message)?.push(path)) byMessage.set(message, [path]);
  return (
    <>
      <h2>
        <a href={url} download={name}>
          {name}
        </a>
      </h2>
      <p class="heading" role="status">
        {t('restitch.upgrade.left', problems.filter(({ severity }) => severity !== 'info').length.toLocaleString())}
      </p>
      {Array.from(byMessage, ([message, paths]) => (
        <section class="left-out" key={message}>
          <Paths paths={paths} />
          <p class="muted">{message}</p>
        </section>
      ))}
      <h3 class="heading">{t('restitch.upgrade.done')}</h3>
      {changes.map(([what, files]) => (
        <details key={what}>
          <summary>{`${what} (${files.length.toLocaleString()})`}</summary>
          <div class="left-out">
            <Paths paths={files.map(({ from, path }) => (from ? `${from} → ${path}` : path))} />
          </div>
        </details>
      ))}
      {leftOut.length > 0 && <LeftOutList files={leftOut} withPack={false} />}
    </>
  );
}

function Paths({ paths }: { paths: readonly string[] }): JSX.Element {
  const t = useTranslate();
  return (
    <>
      {paths.slice(0, MOST_LISTED).map((path) => (
        <code key={path}>{path}</code>
      ))}
      {paths.length > MOST_LISTED && (
        <p class="muted">{t('restitch.upgrade.more', (paths.length - MOST_LISTED).toLocaleString())}</p>
      )}
    </>
  );
}
