import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Entry } from '../../authoring/scenes/find/entries.ts';
import { useAttempt, useTranslate } from '../context.ts';
import { matchesSearch, SearchField } from '../parts/search-field.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import { indexAfterKey, VirtualList } from '../parts/virtual-list.tsx';
import type { GalleryProps } from './bench.ts';
import { shortId } from './parts.tsx';
import { showAndLook } from './show-button.tsx';
import { useChangedBy } from './use-changed-by.tsx';

/** An exact id or name comes first, and files after the things that they make. */
function found(entries: readonly Entry[], search: string): readonly Entry[] {
  const wanted = search
    .trim()
    .toLowerCase()
    .replace(/^assets\/([^/]+)\//, '$1:');
  if (wanted === '') return entries;
  const matches = matchesSearch(wanted);
  const rank = ({ kind, id, name }: Entry): number =>
    [id, shortId(id), name?.toLowerCase()].includes(wanted) ? 0 : id.length + (kind === 'file' ? 1000 : 0);
  return entries
    .filter(({ kind, id, name = '' }) => matches(`${id} ${name} ${kind}`))
    .sort((a, b) => rank(a) - rank(b));
}

/** Finds any block, item, entity, screen, sound or file, and brings up its scene. */
export function SearchGallery({ bench, assets }: GalleryProps<'scenes'>): JSX.Element {
  const t = useTranslate();
  const attempt = useAttempt();
  const [search, setSearch] = useState('');
  const [marked, setMarked] = useState(0);
  const [pack, packChoice] = useChangedBy(bench);
  const { value: entries, error } = useAwaited(() => bench.scenes.entries(pack), [assets, pack]);
  const results = useMemo(() => found(entries ?? [], search), [entries, search]);
  const active = Math.max(0, Math.min(marked, results.length - 1));
  const show = (entry: Entry): unknown => attempt(showAndLook(bench, entry));

  function onKeyDown(event: KeyboardEvent): void {
    const next = /^(Arrow(Up|Down)|Page)/.test(event.key)
      ? indexAfterKey(event.key, active, results.length, 1)
      : undefined;
    if (next !== undefined) setMarked(next);
    else if (event.key === 'Enter' && results[active]) show(results[active]);
    else return;
    event.preventDefault();
  }
  return (
    <div class="column search-gallery">
      <div class="row wrapping">
        <SearchField
          label={t('restitch.search.field')}
          value={search}
          onKeyDown={onKeyDown}
          onSearch={(text) => {
            setSearch(text);
            setMarked(0);
          }}
        />
        {packChoice}
      </div>
      {results.length === 0 ? (
        <p class="empty">{entries ? t('restitch.bench.none') : error}</p>
      ) : (
        <VirtualList
          id="search-list"
          label={t('restitch.search.results')}
          items={results}
          columns={1}
          rowHeight={30}
          active={active}
          onActive={setMarked}
          onChoose={show}
        >
          {({ kind, id, name }) => (
            <div class="entry" title={id}>
              <span class="muted entry-kind">{t(`restitch.search.${kind}`)}</span>
              <code class="clipped">{shortId(id)}</code>
              {name && <span class="clipped">{name}</span>}
            </div>
          )}
        </VirtualList>
      )}
    </div>
  );
}
