import type { ComponentType, JSX } from 'preact';
import { useAttempt, useNotifier, useStore, useTranslate } from '../context.ts';
import { Banner } from '../notices/banners.tsx';
import { Button } from '../parts/button.tsx';
import type { Worlds } from './worlds.ts';

/** Stays for as long as the open world exists only in this tab. */
export function deletedBanner(worlds: Worlds): ComponentType {
  return function DeletedBanner(): JSX.Element | null {
    const { toast } = useNotifier();
    const t = useTranslate();
    const attempt = useAttempt();
    const { deleted, open, failure } = useStore(worlds.state);
    if (!deleted || !open || failure) return null;

    const keep = async (): Promise<void> => {
      if (await attempt(worlds.keep())) toast({ kind: 'success', title: t('restitch.worlds.kept', open.name) });
    };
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
