import ENGLISH from '../../packs/restitch/assets/restitch/lang/en_us.json' with { type: 'json' };
import { createStore, type Store } from '../core/store.ts';
import { formatTemplate, type TranslationLookup } from '../core/text/translation.ts';

export type StringKey = keyof typeof ENGLISH;
export type Translate = (key: StringKey, ...args: (string | number)[]) => string;

export interface Toast {
  readonly kind: 'info' | 'success' | 'warning' | 'error';
  /** It takes the place of an earlier toast on the same subject. */
  readonly subject?: string;
  readonly title: string;
  readonly detail?: string;
  readonly actions?: readonly { readonly label: string; run(): Promise<unknown> }[];
}

/** How any part of the page speaks to the user. It is all that components get without asking. */
export interface Notifier {
  /** Set at each commit that changes the language's strings. */
  readonly strings: Store<TranslationLookup>;
  readonly toasts: Store<readonly Toast[]>;
  /** In the current language; before the first load, and for a key that it lacks, in our English. */
  readonly translate: Translate;
  toast(toast: Toast): void;
  toastError(title: StringKey, detail: string): void;
  /** What a toast said of this subject no longer holds. */
  withdrawToast(subject: string): void;
}

/** Of those with no subject. The others are one to a subject, and may be all that tells of a pack's failure. */
const MOST_TOASTS = 4;
/** Our own strings are bundled as well, so that the screens have words before the first load and after a crash. */
const FALLBACK_STRINGS: ReadonlyMap<string, string> = new Map(Object.entries(ENGLISH));

export function createNotifier(): Notifier {
  const strings = createStore<TranslationLookup>((key) => FALLBACK_STRINGS.get(key));
  const toasts = createStore<readonly Toast[]>([]);
  const toastsBut = (subject?: string): Toast[] =>
    toasts.get().filter((toast) => !subject || toast.subject !== subject);
  const translate: Translate = (key, ...args) => formatTemplate(strings.get()(key) ?? ENGLISH[key], args);
  function toast(added: Toast): void {
    const all = [...toastsBut(added.subject), added];
    const surplus = all.filter(({ subject }) => !subject).slice(0, -MOST_TOASTS);
    toasts.set(all.filter((each) => !surplus.includes(each)));
  }
  return {
    strings,
    toasts,
    translate,
    toast,
    toastError: (title, detail) => toast({ kind: 'error', title: translate(title), detail }),
    withdrawToast: (subject) => toasts.set(toastsBut(subject)),
  };
}
