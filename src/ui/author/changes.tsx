import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Comparer } from '../../authoring/diff/comparer.ts';
import type { Plate } from '../../authoring/diff/detail.ts';
import { assetAt, type Change, diffPacks } from '../../authoring/diff/diff.ts';
import { VANILLA } from '../../core/built-in.ts';
import { createStore } from '../../core/store.ts';
import { useStore, useTranslate } from '../context.ts';
import { matchesSearch, SearchField } from '../parts/search-field.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import { VirtualList } from '../parts/virtual-list.tsx';
import type { PanelProps } from './bench.ts';
import { Png } from './file-picture.tsx';
import { Choice, Pane, useSelectedPacks } from './parts.tsx';
import { ShowButton } from './show-button.tsx';
import { useCounted } from './use-counted.ts';
import './comparisons.css';

const SIDES = ['before', 'after'] as const;
const TONES = { added: 'success', removed: 'error', changed: 'warning' };

/** Outlasts the panel. */
const chosen = createStore<Partial<Record<(typeof SIDES)[number], string>>>({});

/** What differs between any two packs or jars, at first the two top packs. */
export function Changes({ bench, assets }: PanelProps<'comparisons' | 'packs' | 'scenes'>): JSX.Element {
  const t = useTranslate();
  const { comparer, filesOf } = bench.comparisons;
  const listing = useStore(bench.packs);
  const names = new Map([
    ...listing.all.flatMap(({ id }) => (id === VANILLA ? [] : [[id, id] as const])),
    ...listing.base.jars.map(({ id, name, version }) => [id, version ? `${name} (${version})` : name] as const),
  ]);
  const [selected, wishes] = [useSelectedPacks(bench), useStore(chosen)];
  const ids = SIDES.map((side, at) =>
    [wishes[side], selected.at(at - 2)].find((id) => id !== undefined && names.has(id)),
  );
  const [old, now] = ids;
  const { value: diff, note } = useCounted(
    async (onProgress) =>
      old && now ? diffPacks(await filesOf(old), await filesOf(now), comparer, onProgress) : undefined,
    ids.join('\n'),
    [assets, listing],
  );
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  const matches = matchesSearch(search);
  const found = diff?.changes.filter(({ path, change }) => matches(`${path} ${t(`restitch.compare.${change}`)}`)) ?? [];
  const marked = Math.min(active, found.length - 1);
  const heading = t('restitch.compare.changes', found.length.toLocaleString());
  const file = found.length > 0 ? assetAt(found[marked].path) : undefined;
  const empty = !(old && now) ? t('restitch.compare.choose') : diff ? undefined : note;
  return (
    <>
      <div class="row wrapping">
        {SIDES.map((side, at) => (
          <Choice
            key={side}
            label={t(`restitch.compare.${side}`)}
            options={ids[at] ? [...names.keys()] : [undefined, ...names.keys()]}
            value={ids[at]}
            nameOf={(id) => names.get(id ?? '') ?? ''}
            onChange={(id) => chosen.set({ before: old, after: now, [side]: id })}
          />
        ))}
      </div>
      {diff && (
        <div class="row">
          <h2 class="heading">{heading}</h2>
          <SearchField label={t('restitch.compare.search_changes')} value={search} onSearch={setSearch} />
        </div>
      )}
      {found.length === 0 ? (
        <p class="empty">{empty ?? t(diff?.changes.length ? 'restitch.bench.none' : 'restitch.compare.same')}</p>
      ) : (
        <div class="split">
          <div class="column">
            <VirtualList
              id="change-list"
              label={heading}
              items={found}
              columns={1}
              rowHeight={30}
              active={marked}
              onActive={setActive}
            >
              {({ path, change }) => (
                <div class="entry change" title={path}>
                  <span class="tag" data-tone={TONES[change]}>
                    {t(`restitch.compare.${change}`)}
                  </span>
                  <code class="clipped">{path.replace(/^assets\/minecraft\//, '')}</code>
                </div>
              )}
            </VirtualList>
          </div>
          <Pane label={t('restitch.bench.detail')}>
            <ChangeDetail key={found[marked].path} comparer={comparer} change={found[marked]} />
            <ShowButton
              bench={bench}
              entry={file && assets.snapshot.get(file) ? { kind: 'file', id: file } : undefined}
            />
          </Pane>
        </div>
      )}
    </>
  );
}

function ChangeDetail({ comparer, change }: { comparer: Comparer; change: Change }): JSX.Element {
  const t = useTranslate();
  const { value: [detail] = [], error } = useAwaited(() => comparer.details([change]), [change]);
  if (!detail) return <p class="fault">{error}</p>;
  const { difference, edits = [], isCut, faults } = detail;
  const figure = (plate: Plate | undefined, caption: string): ComponentChildren =>
    plate && (
      <figure class="tile">
        <Png png={plate.png} size={128} />
        <figcaption class="muted">{caption}</figcaption>
      </figure>
    );
  return (
    <>
      {faults.map(({ side, message }) => (
        <p key={side} class="fault">{`${t(`restitch.compare.${side}`)}: ${message}`}</p>
      ))}
      {(detail.before ?? detail.after) ? (
        <div class="row wrapping">
          {SIDES.map((side) =>
            figure(detail[side], `${t(`restitch.compare.${side}`)}, ${detail[side]?.width}×${detail[side]?.height}`),
          )}
          {figure(difference, t('restitch.compare.difference', difference?.count.toLocaleString() ?? ''))}
        </div>
      ) : (
        edits.length === 0 && (
          <p>
            {t(
              'restitch.compare.bytes',
              SIDES.flatMap((side) => change[side]?.file.size.toLocaleString() ?? []).join(' → '),
            )}
          </p>
        )
      )}
      {edits.map(({ at, before, after }) => (
        <div key={at} class="edit">
          <code class="muted">{at}</code>
          {before !== undefined && <del data-tone="error">{before}</del>}
          {after !== undefined && <ins data-tone="success">{after}</ins>}
        </div>
      ))}
      {isCut && <p class="muted">{t('restitch.compare.more', edits.length)}</p>}
    </>
  );
}
