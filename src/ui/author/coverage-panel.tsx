import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type Coverage,
  type Covered,
  folderOfFile,
  isOfOtherResolution,
  kindOfFile,
  type Tally,
  talliesBy,
  tallyOf,
} from '../../authoring/coverage/coverage.ts';
import type { DeadFile } from '../../authoring/coverage/dead.ts';
import type { Id } from '../../core/identifier.ts';
import { createStore } from '../../core/store.ts';
import { useAttempt, useStore, useTranslate } from '../context.ts';
import type { PanelProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { FilePicture } from './file-picture.tsx';
import { Browser, Choice } from './parts.tsx';
import { showAndLook } from './show-button.tsx';
import { useCounted } from './use-counted.ts';
import './comparisons.css';

export type CoverageProps = PanelProps<'comparisons' | 'packs' | 'scenes' | 'tinted'>;

const LISTS = ['vanilla', 'missing', 'identical', 'painted', 'review', 'resolution', 'dead'] as const;

interface View {
  readonly list: (typeof LISTS)[number];
  readonly kind: string;
  readonly folder?: string;
  /** A jar's id. */
  readonly since?: string;
}

/** Outlasts the panel, which a scene may close. */
const lastView = createStore<View>({ list: 'vanilla', kind: 'textures' });
let lastShown: Id | undefined;

const change = (part: Partial<View>): void => lastView.update((view) => ({ ...view, ...part }));
const count = (value: number): string => value.toLocaleString();

export function CoveragePanel(props: CoverageProps): JSX.Element {
  const { bench, assets } = props;
  const t = useTranslate();
  const { base } = useStore(bench.packs);
  const view = useStore(lastView);
  const isTinted = useStore(bench.tinted);
  const jars = base.jars.filter(({ id }) => id !== base.jarId);
  const since = jars.find(({ id }) => id === view.since);
  const { value, note } = useCounted(
    (onProgress) => bench.comparisons.coverage(since?.id, onProgress),
    `${base.jarId} ${since?.id}`,
    [assets],
  );
  return (
    <div class="panel column coverage">
      <div class="row wrapping">
        <label class="row">
          <input type="checkbox" checked={isTinted} onChange={() => bench.comparisons.tint(!isTinted)} />
          {t('restitch.coverage.tint')}
        </label>
        {jars.length > 0 && (
          <Choice
            label={t('restitch.coverage.since')}
            options={[undefined, ...jars]}
            value={since}
            nameOf={(jar) => jar?.version ?? jar?.name ?? t('restitch.coverage.since.none')}
            onChange={(jar) => change({ since: jar?.id })}
          />
        )}
      </div>
      {base.jar === undefined && <p class="muted">{t('restitch.coverage.no_jar')}</p>}
      {value ? <Lists {...props} coverage={value} view={{ ...view, since: since?.id }} /> : <p class="empty">{note}</p>}
    </div>
  );
}

function listsOf(
  { dead, resolution }: Coverage,
  files: Covered[],
  { folder }: View,
): Record<View['list'], (Covered | DeadFile)[]> {
  const isIn = ({ id }: { id: Id }): boolean => folder === undefined || folderOfFile(id) === folder;
  const where = (test: (file: Covered) => boolean): Covered[] => files.filter((file) => test(file) && isIn(file));
  return {
    vanilla: where(({ state }) => state !== 'painted'),
    missing: where(({ state }) => state === 'missing'),
    identical: where(({ state }) => state === 'identical'),
    painted: where(({ state }) => state === 'painted'),
    review: where(({ state, since }) => state === 'painted' && since === 'repainted'),
    resolution: where((file) => isOfOtherResolution(file, resolution)),
    dead: dead.filter(isIn),
  };
}

function Lists({
  bench,
  assets,
  coverage,
  view: asked,
}: CoverageProps & { coverage: Coverage; view: View }): JSX.Element {
  const t = useTranslate();
  const attempt = useAttempt();
  const { kinds, folders, total, view, lists, listed, ids } = useMemo(() => {
    const kinds = talliesBy(coverage.files, kindOfFile);
    const files = coverage.files.filter(({ id }) => kindOfFile(id) === asked.kind);
    const folders = talliesBy(files, folderOfFile);
    // What was chosen may be gone, as under another jar.
    const folder = folders.find(({ name }) => name === asked.folder)?.name;
    const view = { ...asked, folder, list: asked.list === 'review' && !asked.since ? 'vanilla' : asked.list } as const;
    const lists = listsOf(coverage, files, view);
    const listed = new Map(lists[view.list].map((file) => [file.id, file]));
    return { kinds, folders, total: tallyOf(files), view, lists, listed, ids: [...listed.keys()] };
  }, [coverage, asked.kind, asked.folder, asked.list, asked.since]);
  const fileAt = (id: Id): Covered | DeadFile => listed.get(id) as Covered | DeadFile;
  const nameIn = (rows: readonly (Tally & { name: string })[], name: string): string => {
    const row = rows.find((each) => each.name === name);
    return row ? t('restitch.coverage.share', name, row.percent, count(row.painted), count(row.total)) : name;
  };
  return (
    <>
      <div class="row" role="status">
        <progress max={100} value={total.percent} aria-label={t('restitch.coverage.painted')} />
        {t('restitch.coverage.share', view.kind, total.percent, count(total.painted), count(total.total))}
      </div>
      <div class="row wrapping">
        <Choice
          label={t('restitch.coverage.list')}
          options={LISTS.filter((list) => list !== 'review' || view.since)}
          value={view.list}
          nameOf={(list) => `${t(`restitch.coverage.${list}`)} (${count(lists[list].length)})`}
          onChange={(list) => change({ list })}
        />
        <Choice
          label={t('restitch.coverage.kind')}
          options={[...new Set([...kinds.map(({ name }) => name), view.kind])]}
          value={view.kind}
          nameOf={(kind) => nameIn(kinds, kind)}
          onChange={(kind) => change({ kind })}
        />
        <Choice
          label={t('restitch.coverage.folder')}
          options={[undefined, ...folders.map(({ name }) => name)]}
          value={view.folder}
          nameOf={(folder) => (folder === undefined ? t('restitch.coverage.folder.any') : nameIn(folders, folder))}
          onChange={(folder) => change({ folder })}
        />
      </div>
      <Browser
        label={t(`restitch.coverage.${view.list}`)}
        ids={ids}
        start={lastShown}
        picture={
          view.kind === 'textures' || view.list === 'dead'
            ? (id) => <FilePicture key={id} held={fileAt(id).held} size={48} />
            : undefined
        }
        onChoose={(id) => {
          lastShown = id;
          attempt(showAndLook(bench, { kind: 'file', id }));
        }}
      >
        {(id) => (
          <>
            <FileCopies snapshot={assets.snapshot} id={id} />
            <Facts key={id} file={fileAt(id)} usual={coverage.resolution} />
          </>
        )}
      </Browser>
    </>
  );
}

function Facts({ file, usual }: { file: Covered | DeadFile; usual: Coverage['resolution'] }): JSX.Element {
  const t = useTranslate();
  if ('reason' in file) return <p>{t(`restitch.coverage.dead.${file.reason}`, file.movedTo ?? '')}</p>;
  const { id, state, since, resolution = 0, fault, held, vanilla } = file;
  const round = (value = 0): number => Number(value.toFixed(1));
  return (
    <>
      <p>
        {t(`restitch.coverage.is_${state}`)} {since && t(`restitch.coverage.is_${since}`)}{' '}
        {isOfOtherResolution(file, usual) && t('restitch.coverage.is_of_resolution', round(resolution), round(usual))}
      </p>
      {fault && <p class="fault">{fault.message}</p>}
      {id.endsWith('.png') && (
        <div class="row wrapping">
          <FilePicture held={vanilla} size={72} />
          {state === 'painted' && <FilePicture held={held} size={72} />}
        </div>
      )}
    </>
  );
}
