import type { JSX } from 'preact';
import { useTranslate, useUiModel } from '../context.ts';
import type { UrlConsent } from '../model.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';

export function UrlConsentDialog({ consent }: { consent: UrlConsent }): JSX.Element {
  const model = useUiModel();
  const t = useTranslate();

  function answer(agreed: boolean): void {
    model.urlConsent.set(undefined);
    consent.answer(agreed);
  }

  return (
    <div class="layer stage" data-open>
      <Dialog class="question" label={t('restitch.consent')} onClose={() => answer(false)}>
        <h2>{t('restitch.consent')}</h2>
        <code class="well">{consent.url}</code>
        <p class="muted">{t('restitch.consent.detail')}</p>
        <div class="row">
          <Button look="primary" onClick={() => answer(true)}>
            {t('restitch.consent.agree')}
          </Button>
          <Button data-autofocus onClick={() => answer(false)}>
            {t('restitch.consent.refuse')}
          </Button>
        </div>
      </Dialog>
    </div>
  );
}
