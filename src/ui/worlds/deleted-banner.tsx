import type { ComponentType, JSX } from 'preact';
import { useNotifier, useStore, useTranslate } from '../context.ts';
import { Banner } from '../notices/banners.tsx';
import { Button } from '../parts/button.tsx';
import type { Worlds } from './worlds.ts';

/** Stays for as long as the open world exists only in this tab. */
export function deletedBanner(worlds: Worlds): ComponentType {
  return function DeletedBanner(): JSX.Element | null {
    const { toast } = useNotifier();
    const t = useTranslate();
    const { deleted, open, failure } = useStore(worlds.state);
    if (!deleted || !open || failure) return null;

    const keep = (): Promise<void> =>
      worlds.keep().then(() => toast({ kind: 'success', title: t('restitch.worlds.kept', open.name) }));
    return (
      <Banner
        tone="warning"
        title={t('restitch.worlds.deleted', open.name)}
        message={t('restitch.worlds.deleted.detail')}
      >
        <Button look="primary" onClick={keep}>
          {t('restitch.worlds.deleted.keep')}
        </Button>
      </Banner>
    );
  };
}
