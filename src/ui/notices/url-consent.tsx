import type { JSX } from 'preact';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import type { Shell, UrlConsent } from '../shell.ts';

export function UrlConsentDialog({ url, isLink, answer }: UrlConsent): JSX.Element {
  const key = isLink ? 'restitch.link' : 'restitch.consent';
  const t = useTranslate();
  return (
    <div class="layer stage" data-open>
      <Dialog class="question" label={t(key)} onClose={() => answer(false)}>
        <h2>{t(key)}</h2>
        <code class="well">{url}</code>
        <p class="muted">{t(`${key}.detail`)}</p>
        <div class="row">
          <Button look="primary" onClick={() => answer(true)}>
            {t(`${key}.agree`)}
          </Button>
          <Button data-autofocus onClick={() => answer(false)}>
            {t('restitch.consent.refuse')}
          </Button>
        </div>
      </Dialog>
    </div>
  );
}

/** The packs that `?pack=URL` names and the user agrees to. Nothing is fetched before they do. */
export async function agreedUrlPacks(asking: Shell['urlConsent']): Promise<string[]> {
  const page = new URL(location.href);
  const agreed: string[] = [];
  for (const address of page.searchParams.getAll('pack')) {
    const url = URL.canParse(address, page) ? new URL(address, page).href : address;
    if (await new Promise<boolean>((answer) => asking.set({ url, answer }))) agreed.push(url);
    asking.set(undefined);
  }
  if (page.searchParams.has('pack')) {
    // A refresh must not ask again.
    page.searchParams.delete('pack');
    history.replaceState(history.state, '', page);
  }
  return agreed;
}
