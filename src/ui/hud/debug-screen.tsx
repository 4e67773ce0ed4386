import { Fragment, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Store } from '../../core/store.ts';
import type { ReloadReport } from '../../reload/report.ts';
import { useStore, useTranslate } from '../context.ts';

const POLL_MS = 250;
const FACINGS = ['south', 'west', 'north', 'east'] as const;

export interface DebugFigures {
  readonly fps: number;
  readonly position: readonly [number, number, number];
  /** In degrees, as the game counts them: yaw 0 looks south and 90 west, pitch 90 looks down. */
  readonly yaw: number;
  readonly pitch: number;
  readonly biome?: string;
  /** The block state under the crosshair. */
  readonly target?: string;
  readonly renderer: string;
  /** Further rows, as a translated label and its value. */
  readonly rows: readonly (readonly [string, string | number])[];
}

export interface DebugScreenProps {
  readonly report: Store<ReloadReport | undefined>;
  debugFigures(): DebugFigures;
}

export function DebugScreen({ report: lastReport, debugFigures }: DebugScreenProps): JSX.Element {
  const t = useTranslate();
  const report = useStore(lastReport);
  const [figures, setFigures] = useState(debugFigures);
  useEffect(() => {
    const timer = setInterval(() => setFigures(debugFigures()), POLL_MS);
    return () => clearInterval(timer);
  }, [debugFigures]);

  const { fps, position, yaw, pitch, biome, target, renderer } = figures;
  const facing = t(`restitch.debug.${FACINGS[Math.round(yaw / 90) & 3]}`);
  const rows: DebugFigures['rows'] = [
    [t('restitch.debug.fps'), Math.round(fps)],
    [t('restitch.debug.position'), position.map((axis) => axis.toFixed(2)).join(' / ')],
    [t('restitch.debug.facing'), `${facing} (${yaw.toFixed(1)} / ${pitch.toFixed(1)})`],
    [t('restitch.debug.biome'), biome ?? '–'],
    [t('restitch.debug.target'), target ?? '–'],
    ...figures.rows,
    [t('restitch.debug.renderer'), renderer],
  ];
  return (
    <section class="debug" aria-label={t('restitch.debug')}>
      <dl>
        {rows.map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {report && <Timings report={report} />}
    </section>
  );
}

function Timings({ report }: { report: ReloadReport }): JSX.Element {
  const t = useTranslate();
  const { ok, ms, reason, listeners, work } = report;
  const width = (part: number): { width: string } => ({ width: `${(100 * part) / Math.max(ms, 1)}%` });
  return (
    <div>
      <table>
        <caption>
          {t(
            ok ? 'restitch.debug.reload' : 'restitch.debug.reload_failed',
            t(`restitch.reason.${reason}`),
            ms.toFixed(0),
          )}
        </caption>
        <thead>
          <tr>
            <th>{t('restitch.debug.listener')}</th>
            <th>{t('restitch.debug.prepare')}</th>
            <th>{t('restitch.debug.apply')}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {listeners.map(({ name, prepareMs, applyMs }) => (
            <tr key={name}>
              <td>{name}</td>
              <td>{prepareMs.toFixed(1)}</td>
              <td>{applyMs.toFixed(1)}</td>
              <td>
                <div class="timing-bar">
                  <span style={width(prepareMs)} />
                  <span style={width(applyMs)} />
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('restitch.debug.work', work.filesRead, work.imagesDecoded, work.sectionsInvalidated)}</p>
    </div>
  );
}
