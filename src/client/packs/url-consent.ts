import type { UiModel } from '../../ui/model.ts';

/** The packs that `?pack=URL` names and the user agrees to. Nothing is fetched before they do. */
export async function agreedUrlPacks(model: UiModel): Promise<string[]> {
  const page = new URL(location.href);
  const agreed: string[] = [];
  for (const address of page.searchParams.getAll('pack')) {
    const url = URL.canParse(address, page) ? new URL(address, page).href : address;
    if (await new Promise<boolean>((answer) => model.urlConsent.set({ url, answer }))) agreed.push(url);
    model.urlConsent.set(undefined);
  }
  if (page.searchParams.has('pack')) {
    // A refresh must not ask again.
    page.searchParams.delete('pack');
    history.replaceState(history.state, '', page);
  }
  return agreed;
}
