import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Form } from '../parts/form.tsx';
import { Icon } from '../parts/icon.tsx';
import type { PackActions, PackListing } from './listing.ts';

export function AddPacks({
  actions,
}: {
  actions: Pick<PackActions, 'addFiles' | 'addFolder' | 'addUrl'>;
}): JSX.Element {
  const t = useTranslate();
  const [askingUrl, setAskingUrl] = useState(false);
  if (askingUrl) return <UrlForm addUrl={actions.addUrl} onEnd={() => setAskingUrl(false)} />;
  return (
    <div class="row">
      <Button icon="file" onClick={actions.addFiles}>
        {t('restitch.add.files')}
      </Button>
      <Button icon="folder" onClick={actions.addFolder}>
        {t('restitch.add.folder')}
      </Button>
      <Button icon="globe" onClick={() => setAskingUrl(true)}>
        {t('restitch.add.url')}
      </Button>
    </div>
  );
}

function UrlForm({ addUrl, onEnd }: { addUrl: PackActions['addUrl']; onEnd(): void }): JSX.Element {
  const t = useTranslate();
  const label = t('restitch.add.address');
  const input = useRef<HTMLInputElement>(null);
  const [request, setRequest] = useState<AbortController>();
  useLayoutEffect(() => input.current?.focus(), []);

  async function submit(fields: FormData): Promise<void> {
    const started = new AbortController();
    setRequest(started);
    // After a failure the address stays, to be mended.
    if (await addUrl(String(fields.get('url')), started).finally(() => setRequest(undefined))) onEnd();
  }

  function cancel(): void {
    request?.abort();
    onEnd();
  }

  return (
    <Form class="row" onSend={submit}>
      <input ref={input} type="url" name="url" required aria-label={label} placeholder={label} />
      <Button type="submit" look="primary" aria-disabled={request !== undefined}>
        {t('restitch.add')}
      </Button>
      <IconButton icon="close" label={t('restitch.cancel')} onClick={cancel} />
    </Form>
  );
}

interface PackSourcesProps {
  readonly listing: PackListing;
  readonly actions: Pick<PackActions, 'useJar' | 'linkFolder' | 'unlinkFolder'>;
}

/** The base, the linked folder, and what all of it takes of the browser's storage. */
export function PackSources({
  listing: { base, linked, storageBytes: bytes },
  actions,
}: PackSourcesProps): JSX.Element {
  const t = useTranslate();
  const { version, jar, jars } = base;
  const { linkFolder } = actions;
  return (
    <div class="window-foot">
      <div class="row grow">
        <Icon name="cube" />
        <p class="clipped">{t('restitch.base', jar ?? t('restitch.base.built_in'), version)}</p>
        {jar === undefined ? (
          <p class="muted clipped">{t(jars.length > 0 ? 'restitch.base.kept' : 'restitch.base.hint')}</p>
        ) : (
          <Button onClick={() => actions.useJar(undefined)}>{t('restitch.base.use_built_in')}</Button>
        )}
      </div>
      <div class="row">
        {linked && <p class="clipped">{t('restitch.linked', linked.name)}</p>}
        {linkFolder && linked?.lapsed !== false && (
          <Button look={linked ? 'primary' : 'quiet'} icon="link" onClick={linkFolder}>
            {t(linked ? 'restitch.reconnect' : 'restitch.link_folder')}
          </Button>
        )}
        {linked && <IconButton icon="close" label={t('restitch.unlink')} onClick={actions.unlinkFolder} />}
      </div>
      {bytes !== undefined && <p class="muted clipped">{t('restitch.storage', (bytes / 1e6).toFixed(1))}</p>}
    </div>
  );
}
