import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { conflictsBetween, withoutIdentical } from '../../authoring/inspection/conflicts.ts';
import { createStore } from '../../core/store.ts';
import { GAME_VERSIONS, type GameVersion } from '../../core/versions.ts';
import { useStore, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Keys } from '../parts/keys.tsx';
import { matchesSearch, SearchField } from '../parts/search-field.tsx';
import { VirtualList } from '../parts/virtual-list.tsx';
import type { PanelProps } from './bench.ts';
import { Changes } from './changes.tsx';
import { ConflictCopies } from './conflict-copies.tsx';
import { Choice, Pane, shortId, useSelectedPacks } from './parts.tsx';
import { SavedStacks } from './saved-stacks.tsx';
import { useCounted } from './use-counted.ts';

const VERSIONS = [undefined, ...GAME_VERSIONS.toReversed()];
const VERDICT_TONES = { compatible: 'success', too_old: 'warning', too_new: 'warning', unknown: undefined };

type CompareParts = 'kit' | 'packs' | 'select' | 'stacks' | 'askedVersion' | 'askVersion' | 'comparisons' | 'scenes';

const LISTS = ['conflicts', 'changes'] as const;
/** Outlasts the panel, which opens where it was closed. */
const lastList = createStore<(typeof LISTS)[number]>('conflicts');

export function ComparePanel(props: PanelProps<CompareParts>): JSX.Element {
  const t = useTranslate();
  const list = useStore(lastList);
  return (
    <div class="panel column compare">
      <div class="row">
        <nav class="tabs" aria-label={t('restitch.compare')}>
          {LISTS.map((name) => (
            <Button key={name} look="quiet" aria-current={name === list} onClick={() => lastList.set(name)}>
              {t(`restitch.compare.${name}.tab`)}
            </Button>
          ))}
        </nav>
      </div>
      {list === 'changes' ? <Changes {...props} /> : <Stack {...props} />}
    </div>
  );
}

function Stack(props: PanelProps<CompareParts>): JSX.Element {
  const { bench } = props;
  const t = useTranslate();
  const packs = useSelectedPacks(bench);
  const { all, base } = useStore(bench.packs);
  const verdictOf = (pack: string): keyof typeof VERDICT_TONES =>
    all.find(({ id }) => id === pack)?.compatibility ?? 'unknown';
  return (
    <div class="split stack">
      <Conflicts {...props} />
      <Pane label={t('restitch.compare.tools')}>
        <h2 class="heading">{t('restitch.compare.hold')}</h2>
        <p>
          <Keys keys={useStore(bench.kit.options).keys} of={['compare']} /> {t('restitch.compare.hold.help')}
        </p>
        <h2 class="heading">{t('restitch.compare.version')}</h2>
        <Choice<GameVersion | undefined>
          label={t('restitch.compare.judge_as')}
          options={VERSIONS}
          value={useStore(bench.askedVersion)}
          nameOf={(version) => version?.id ?? t('restitch.compare.base_version', base.version)}
          onChange={bench.askVersion}
        />
        <p class="muted">{t('restitch.compare.version.help')}</p>
        {packs.toReversed().map((pack) => (
          <div key={pack} class="file-copies">
            <code>{pack}</code>
            <span class="tag" data-tone={VERDICT_TONES[verdictOf(pack)]}>
              {t(`restitch.compare.${verdictOf(pack)}`)}
            </span>
          </div>
        ))}
        <h2 class="heading">{t('restitch.stacks')}</h2>
        <SavedStacks bench={bench} />
      </Pane>
    </div>
  );
}

function Conflicts({ bench, assets: { snapshot } }: PanelProps<'packs' | 'comparisons'>): JSX.Element {
  const t = useTranslate();
  const packs = useSelectedPacks(bench);
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  const { value: { conflicts, identical = 0 } = {}, note } = useCounted(
    async (onProgress) => {
      const all = await conflictsBetween(snapshot, packs);
      const conflicts = await withoutIdentical(all, snapshot, bench.comparisons, onProgress);
      return { conflicts, identical: all.length - conflicts.length };
    },
    '',
    [snapshot, packs],
  );
  const matches = matchesSearch(search);
  const found = conflicts?.filter(({ file, upper, lower }) => matches(`${file} ${upper} ${lower}`)) ?? [];
  const marked = Math.min(active, found.length - 1);
  return (
    <div class="column conflicts">
      <div class="row">
        <h2 class="heading">{t('restitch.compare.conflicts', found.length.toLocaleString())}</h2>
        <SearchField label={t('restitch.compare.search')} value={search} onSearch={setSearch} />
      </div>
      {identical > 0 && <p class="muted">{t('restitch.compare.identical', identical.toLocaleString())}</p>}
      {found.length === 0 ? (
        <p class="empty">
          {conflicts ? t(conflicts.length > 0 ? 'restitch.bench.none' : 'restitch.compare.none') : note}
        </p>
      ) : (
        <VirtualList
          id="conflict-list"
          label={t('restitch.compare.conflicts', found.length)}
          items={found}
          columns={1}
          rowHeight={50}
          active={marked}
          onActive={setActive}
        >
          {({ file, kind, upper, lower }) => (
            <div class="entry" title={file}>
              <code class="clipped">{shortId(file)}</code>
              <span class="clipped muted">{t(`restitch.compare.${kind}`, upper, lower.join(', '))}</span>
            </div>
          )}
        </VirtualList>
      )}
      {found.length > 0 && (
        <Pane label={t('restitch.bench.detail')}>
          <ConflictCopies snapshot={snapshot} id={found[marked].file} />
        </Pane>
      )}
    </div>
  );
}
