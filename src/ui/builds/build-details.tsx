import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOfId } from '../../library/offer.ts';
import { Choice, shortId, useSelectedPacks } from '../author/parts.tsx';
import { useStore, useTranslate } from '../context.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import type { BuildScreenParts, ShownBuild } from './desk.ts';

interface DetailsProps extends Pick<BuildScreenParts, 'packs' | 'report'> {
  readonly build: ShownBuild;
}

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={title}>
      <h3 class="heading">{title}</h3>
      {children}
    </section>
  );
}

function Counted({ name, count, note }: { name: string; count: number; note?: string }): JSX.Element {
  return (
    <li class="build-row">
      <code>{name}</code>
      {note && <small>{note}</small>}
      {count.toLocaleString()}
    </li>
  );
}

function Unpainted({ build, packs, report }: DetailsProps): JSX.Element {
  const t = useTranslate();
  const selected = useSelectedPacks({ packs });
  const [chosen, choose] = useState<string>();
  const pack = selected.find((id) => id === chosen) ?? selected.at(-1);
  const [findings, reload] = [useStore(build.findings), useStore(report)];
  const { value, error } = useAwaited(() => build.unpainted(pack), [build, pack, findings, reload]);
  return (
    <Part title={t(pack ? 'restitch.builds.unpainted' : 'restitch.builds.textures')}>
      {pack && selected.length > 1 && (
        <Choice label={t('restitch.builds.pack')} options={selected} value={pack} nameOf={nameOfId} onChange={choose} />
      )}
      {error && <p class="fault">{error}</p>}
      {value && pack && (
        <p class="muted">{t('restitch.builds.unpainted.count', nameOfId(pack), value.files.length, value.total)}</p>
      )}
      <ol>
        {value?.files.map(([file, count]) => (
          <Counted key={file} name={shortId(file)} count={count} />
        ))}
      </ol>
    </Part>
  );
}

/** What was found in the build in view. */
export function BuildDetails(props: DetailsProps): JSX.Element {
  const t = useTranslate();
  const { build } = props;
  const [{ faults, unknown, standIns, undrawn, dataPacks }, { usesData }] = [
    useStore(build.findings),
    useStore(build.view),
  ];
  return (
    <>
      {!build.info.size && <p class="muted">{t('restitch.builds.so_far', build.info.name)}</p>}
      {dataPacks.length > 0 && (
        <label class="row">
          <input type="checkbox" checked={usesData} onChange={() => build.change({ usesData: !usesData })} />
          {t('restitch.builds.data', dataPacks.join(', '))}
        </label>
      )}
      {faults.length > 0 && (
        <Part title={t('restitch.builds.faults', faults.length)}>
          <ul class="build-faults">
            {faults.map((fault, at) => (
              <li key={at}>{fault}</li>
            ))}
          </ul>
        </Part>
      )}
      {unknown.length > 0 && (
        <Part title={t('restitch.builds.unknown', unknown.length)}>
          <ol>
            {unknown.map(({ block, count, hasBlockstate }) => (
              <Counted
                key={block}
                name={block}
                count={count}
                note={t(`restitch.builds.unknown.${hasBlockstate ? 'drawn' : 'missing'}`)}
              />
            ))}
          </ol>
        </Part>
      )}
      {standIns.length + undrawn.length > 0 && (
        <Part title={t('restitch.builds.stand_ins', standIns.length + undrawn.length)}>
          {standIns.length > 0 && <p>{t('restitch.builds.stand_ins.detail', standIns.map(shortId).join(', '))}</p>}
          <ol>
            {undrawn.map(([what, count]) => (
              <li key={what} class="build-row">
                <span>{t(`restitch.builds.undrawn.${what === 'map' || what === 'skin' ? what : 'entity'}`, what)}</span>
                {count.toLocaleString()}
              </li>
            ))}
          </ol>
        </Part>
      )}
      <Unpainted {...props} />
    </>
  );
}
