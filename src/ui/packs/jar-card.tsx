import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { DeleteQuestion } from './delete-question.tsx';
import type { Jar, PackActions } from './listing.ts';

interface JarCardProps {
  readonly jar: Jar;
  readonly inUse: boolean;
  readonly actions: Pick<PackActions, 'useJar' | 'deleteJar'>;
}

/** A client jar that is kept, to be switched to. */
export function JarCard({ jar, inUse, actions }: JarCardProps): JSX.Element {
  const t = useTranslate();
  const [deleting, setDeleting] = useState(false);
  const { id, name, version } = jar;
  return (
    <li class="pack" data-jar={name}>
      <div class="pack-icon">
        <Icon name="cube" />
      </div>
      {deleting ? (
        <DeleteQuestion name={name} onDelete={() => actions.deleteJar(id)} onEnd={() => setDeleting(false)} />
      ) : (
        <>
          <div class="pack-text">
            <h3>{name}</h3>
            {version && <p class="pack-description">{t('restitch.client.jar_base', version)}</p>}
            <div class="row">
              <span class="tag">{t(inUse ? 'restitch.jar.in_use' : 'restitch.jar')}</span>
            </div>
          </div>
          {jar.deletable && (
            <IconButton icon="trash" label={t('restitch.pack.delete', name)} onClick={() => setDeleting(true)} />
          )}
          <Button
            aria-label={t('restitch.jar.use.label', name)}
            aria-disabled={inUse}
            onClick={() => inUse || actions.useJar(id)}
          >
            {t('restitch.jar.use')}
          </Button>
        </>
      )}
    </li>
  );
}
