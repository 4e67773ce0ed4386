import type { JSX } from 'preact';
import { useStore, useTranslate } from '../context.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import { BuildDetails } from './build-details.tsx';
import type { BuildDesk, BuildScreenParts, ListedBuild } from './desk.ts';
import './builds.css';

interface PanelProps extends BuildScreenParts {
  readonly desk: BuildDesk;
}

function Rows({ desk, shell, builds }: PanelProps & { builds: readonly ListedBuild[] }): JSX.Element {
  const t = useTranslate();
  const shown = useStore(desk.shown);
  async function open(id: string): Promise<void> {
    await desk.open(id);
    // Where the panel does not dock, it covers the build.
    if (desk.shown.get()?.id === id && !shell.canDock.get()) shell.screen.set(undefined);
  }
  return (
    <ul>
      {builds.map(({ id, title, name, origin }) => (
        <li key={id} class="build-row" aria-label={title} aria-current={id === shown?.id}>
          <span>
            {title} {name !== title && <small>{name}</small>}
          </span>
          <Button onClick={() => open(id)}>
            {t(id === shown?.id ? 'restitch.builds.reopen' : 'restitch.worlds.open')}
          </Button>
          {origin === 'added' && (
            <IconButton icon="close" label={t('restitch.builds.remove', title)} onClick={() => desk.remove(id)} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function BuildsPanel(props: PanelProps): JSX.Element {
  const t = useTranslate();
  const { desk } = props;
  const [listed, shown] = [useStore(desk.listed), useStore(desk.shown)];
  const { error } = useAwaited(() => desk.refresh(), [desk]);
  const saves = listed.filter(({ origin }) => origin === 'save');
  return (
    <div class="builds">
      <section>
        <div class="row wrapping">
          <Button icon="file" onClick={desk.pickFile}>
            {t('restitch.builds.add_file')}
          </Button>
          <Button icon="folder" onClick={desk.pickFolder}>
            {t('restitch.builds.add_folder')}
          </Button>
        </div>
        {!shown && <p class="muted">{t('restitch.builds.help')}</p>}
        {error && <p class="fault">{error}</p>}
        <Rows {...props} builds={listed.filter(({ origin }) => origin !== 'save')} />
      </section>
      {saves.length > 0 && (
        <details open={!shown}>
          <summary>{t('restitch.builds.saves', saves.length)}</summary>
          <Rows {...props} builds={saves} />
        </details>
      )}
      {shown && <BuildDetails {...props} build={shown} />}
    </div>
  );
}
