import { dialogsIn } from '../assets/gui/menus/dialog.ts';
import { optionsIn } from '../assets/gui/menus/options.ts';
import type { GameScreen, ScreenRequest } from '../assets/gui/screens/screen.ts';
import type { Store } from '../core/store.ts';
import { webAddress } from '../core/text/events.ts';
import { MAX_SIGN_LINE_LENGTH } from '../protocol/messages.ts';
import type { GameScreens } from '../ui/game-screens/state.ts';
import type { ChatLine } from '../ui/hud/gui/state.ts';
import { addChat } from '../ui/hud/messages.ts';
import { parseOptions } from '../ui/options.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { Parts } from './features/feature.ts';

export interface MenuParts extends Parts<'shell' | 'notifier' | 'view' | 'options' | 'reload'> {
  readonly screens: GameScreens;
  readonly chat: Store<readonly ChatLine[]>;
}

function openLink(address: string, { shell, notifier }: MenuParts): void {
  const url = webAddress(address);
  if (!url) return void notifier.toastError('restitch.link.refused', address);
  function answer(agreed: boolean): void {
    shell.urlConsent.set(undefined);
    if (agreed) open(url, '_blank', 'noopener,noreferrer');
  }
  shell.urlConsent.set({ url, isLink: true, answer });
}

export async function answer(request: ScreenRequest, parts: MenuParts): Promise<void> {
  const { shell, notifier, screens, view } = parts;
  switch (request.action) {
    case 'open_url':
      return openLink(request.value, parts);
    case 'run_command': {
      const { ok, output } = await view.play.command(request.value.replace(/^\//, ''));
      for (const line of output) addChat(parts.chat, line, !ok);
      return;
    }
    case 'suggest_command':
      shell.chatDraft.set({ text: request.value });
      return shell.screen.set('chat');
    case 'copy_to_clipboard':
      // The clipboard API is absent on plain HTTP.
      if (!navigator.clipboard) return notifier.toastError('restitch.link.not_copied', request.value);
      return navigator.clipboard.writeText(request.value);
    case 'show_dialog': {
      const [dialog] = dialogsIn(request.dialog, screens.assets.get() ?? {});
      if (!dialog) return notifier.toastError('restitch.link.no_dialog', JSON.stringify(request.dialog));
      return screens.show({ name: 'dialog', state: { dialog } });
    }
    case 'custom':
      return notifier.toast({ kind: 'info', title: notifier.translate('restitch.link.custom', request.value) });
    case 'panel':
      return shell.screen.set(request.value);
    case 'title':
      return shell.atTitle.set(true);
    case 'play':
      if (!shell.atTitle.get()) return;
      shell.atTitle.set(false);
      return void parts.reload({ cold: false });
    case 'change_page':
  }
}

/** Options and a sign's lines are kept as they change, so no way of leaving the screen loses them. */
export async function keepEdits(
  { name, state = {} }: GameScreen,
  earlier: GameScreen | undefined,
  parts: MenuParts,
): Promise<void> {
  const changes = Object.entries(state).filter(([key, value]) => value !== earlier?.state?.[key]);
  if (name === 'options') {
    const changed = optionsIn(Object.fromEntries(changes));
    if (Object.keys(changed).length > 0) parts.options.update((old) => parseOptions({ ...old, ...changed }));
    return;
  }
  if (!state.block) return;
  const sign = { kind: 'edit_sign', block: state.block as unknown as Vec3, back: state.back === true } as const;
  for (const [key, text] of changes.filter(([key]) => /^line\d$/.test(key))) {
    await parts.view.play.request({
      ...sign,
      line: Number(key.at(-1)),
      text: String(text).slice(0, MAX_SIGN_LINE_LENGTH),
    });
  }
}
