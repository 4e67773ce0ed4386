import { Identity, rememberedSetting } from '../../browser/net/remembered.ts';
import { isServerPage } from '../../browser/net/server-page.ts';
import { openSocket } from '../../browser/net/socket-link.ts';
import { createStore } from '../../core/store.ts';
import type { PackSetting, ServerPacks } from '../../library/server-packs.ts';
import { serverScreen } from '../../ui/pushed/server-screen.tsx';
import { type Ended, SERVER_SCREEN, type ServerState } from '../../ui/pushed/state.ts';
import type { PushedOffer, PushedParts } from '../pushed/join-client.ts';
import type { Feature, Parts } from './feature.ts';

/** The line to a dedicated server, on a page that one sent, and the packs that any server pushes. */
export function startPushedPacks(parts: PushedParts & Parts<'shell' | 'launch'>): Feature {
  const { notifier, shell } = parts;
  const { play } = parts.view;
  const identity = isServerPage() ? new Identity() : undefined;
  const state: ServerState = {
    // As in the game, a single player's answer is not saved.
    setting: identity ? rememberedSetting() : createStore<PackSetting>('prompt'),
    question: createStore(),
    ended: createStore(),
    rejoin(name) {
      if (state.ended.get()) shell.atTitle.set(false);
      if (name !== undefined) identity?.rename(name || undefined);
      connect();
    },
  };
  let loading: Promise<ServerPacks<PushedOffer>> | undefined;
  let packs: ServerPacks<PushedOffer> | undefined;
  let leave = (_ended: Ended): void => {};

  /** Actions run in the order of these calls. */
  function withPacks(action: (packs: ServerPacks<PushedOffer>) => void): void {
    loading ??= import('../pushed/join-client.ts').then(({ joinClient }) => {
      packs = joinClient(parts, state, (reason) => leave({ reason }));
      return packs;
    });
    parts.launch(loading.then(action));
  }

  function popAll(): void {
    if (loading) withPacks((packs) => packs.pop());
  }

  function connect(): void {
    if (!identity) return;
    state.ended.set(undefined);
    play.connect((onMessage, onLost) => {
      leave = (ended) => {
        onLost();
        popAll();
        state.ended.set(ended);
      };
      return openSocket(identity.hello, {
        onMessage,
        onEnd(ending) {
          if ('found' in ending) return leave({ reason: notifier.translate(`restitch.net.${ending.found}`) });
          if (ending.nameRefused) identity.refused();
          leave({ reason: ending.reason, name: ending.nameRefused ? (identity.hello.name ?? '') : undefined });
        },
      });
    });
  }

  play.on('pack_push', ({ pack }) => withPacks((packs) => packs.push(pack)));
  play.on('pack_pop', ({ id }) => withPacks((packs) => packs.pop(id)));
  play.on('left', popAll);
  play.on('self', ({ name }) => name !== '' && identity?.admittedAs(name));

  const demandsUser = (): boolean => state.question.get() !== undefined || state.ended.get() !== undefined;
  for (const store of [state.question, state.ended]) {
    store.subscribe(() => {
      if (demandsUser()) shell.screen.set(SERVER_SCREEN);
      else if (shell.screen.get() === SERVER_SCREEN) shell.screen.set(undefined);
    });
  }
  shell.screen.subscribe((screen) => screen === undefined && demandsUser() && shell.screen.set(SERVER_SCREEN));

  connect();
  // The cache is trimmed at start-up, pack or no pack.
  if (identity) withPacks(() => {});
  return {
    busy: () => packs?.busy ?? false,
    asking: () => state.question.get() !== undefined,
    ui: { screens: [serverScreen(state, identity !== undefined)] },
    api: { downloads: async () => (await import('../../browser/download-cache.ts')).downloadCache().events() },
  };
}
