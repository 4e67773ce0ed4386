import type { JSX } from 'preact';
import { plainText } from '../../core/text/runs.ts';
import { useStrings, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import type { PackActions, PackListing } from './listing.ts';
import { jarFolderOn, versionMismatch } from './mismatch.ts';

export function WhereTheJarIs(): JSX.Element {
  const t = useTranslate();
  return (
    <p class="muted">
      {t('restitch.hint.jar.where')} <code>{jarFolderOn(navigator.userAgent)}</code>
    </p>
  );
}

interface VersionWarningProps {
  readonly listing: PackListing;
  readonly actions: Pick<PackActions, 'useJar'>;
}

/** Shown while a selected pack was made for another version than the base. */
export function VersionWarning({ listing, actions }: VersionWarningProps): JSX.Element | null {
  const t = useTranslate();
  const lookup = useStrings();
  const mismatch = versionMismatch(listing);
  if (!mismatch) return null;
  const { pack, madeFor, jar } = mismatch;
  return (
    <>
      <p class="version-warning" role="status" data-tone="warning">
        {t('restitch.mismatch', plainText(pack.title, lookup), madeFor, listing.base.version)}{' '}
        {!jar && t('restitch.mismatch.drop')}
      </p>
      {jar && <Button onClick={() => actions.useJar(jar.id)}>{t('restitch.jar.use.label', jar.name)}</Button>}
    </>
  );
}
