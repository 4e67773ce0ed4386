import { Fragment, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Id } from '../../core/identifier.ts';
import type { Store } from '../../core/store.ts';
import type { ReloadReport } from '../../reload/report.ts';
import type { Pose } from '../../world/pose.ts';
import { useStore, useTranslate } from '../context.ts';
import type { StringKey } from '../notifier.ts';

const POLL_MS = 250;
const FACINGS = ['south', 'west', 'north', 'east'] as const;

/** The position is the feet's, and the light the eyes'. */
export interface PlayFigures extends Pose {
  readonly flying: boolean;
  readonly biome: Id;
  readonly skyLight: number;
  readonly blockLight: number;
  readonly chunks: number;
  readonly target?: { readonly x: number; readonly y: number; readonly z: number; readonly state: string };
}

export interface DebugFigures extends PlayFigures {
  readonly fps: number;
  readonly drawn: Readonly<Record<'sections' | 'sectionsDrawn' | 'quadsDrawn', number> & { renderer: string }>;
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

  const { fps, x, y, z, yaw, pitch, biome, target, skyLight, blockLight, chunks, drawn } = figures;
  const facing = t(`restitch.debug.${FACINGS[Math.round(yaw / 90) & 3]}`);
  const rows: [label: StringKey, value: string | number][] = [
    ['restitch.debug.fps', Math.round(fps)],
    ['restitch.debug.position', [x, y, z].map((axis) => axis.toFixed(2)).join(' / ')],
    ['restitch.debug.facing', `${facing} (${yaw.toFixed(1)} / ${pitch.toFixed(1)})`],
    ['restitch.debug.biome', biome],
    ['restitch.debug.target', target?.state ?? '–'],
    ['restitch.client.debug.light', `${skyLight} / ${blockLight}`],
    ['restitch.client.debug.chunks', chunks],
    ['restitch.client.debug.sections', `${drawn.sectionsDrawn} / ${drawn.sections}`],
    ['restitch.client.debug.quads', drawn.quadsDrawn],
    ['restitch.debug.renderer', drawn.renderer],
  ];
  return (
    <section class="debug" aria-label={t('restitch.debug')}>
      <dl>
        {rows.map(([label, value]) => (
          <Fragment key={label}>
            <dt>{t(label)}</dt>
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
