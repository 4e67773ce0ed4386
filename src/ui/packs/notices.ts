import { describeProblem, messageOf, type Problem } from '../../core/problem.ts';
import type { Library, Notice } from '../../library/library.ts';
import { fileId, nameOfId } from '../../library/offer.ts';
import type { LinkedOffers } from '../../library/offer-list.ts';
import { HttpSourceError } from '../../zpak/errors.ts';
import type { Notifier, Toast, Translate } from '../notifier.ts';

/** A toast's subject is its pack's id, so that later news of a pack takes the place of the earlier. */
export function tell(notifier: Notifier, library: Library, notice: Notice): void {
  if (notice.kind === 'not_stored') tellRefused(notifier, notice.name, notice.error);
  else if (notice.kind === 'installed') notifier.withdrawToast(notice.id);
  else notifier.toast(toastOf(notice, notifier.translate, library));
}

function toastOf(notice: Exclude<Notice, { kind: 'not_stored' | 'installed' }>, t: Translate, library: Library): Toast {
  const failure = (subject: string, title: string, problem: Problem): Toast => ({
    kind: 'error',
    subject,
    title,
    detail: describeProblem(problem),
  });
  switch (notice.kind) {
    case 'updated':
      return {
        kind: 'success',
        subject: notice.id,
        title: t('restitch.client.updated', nameOfId(notice.id)),
        actions: [
          { label: t('restitch.update.undo'), run: () => library.undoUpdate(notice.id) },
          { label: t('restitch.update.keep_both'), run: () => library.keepBoth(notice.id) },
        ],
      };
    case 'update_failed':
      return failure(notice.id, t('restitch.client.update_failed', nameOfId(notice.id)), notice.problem);
    case 'jar_failed':
      return failure(fileId(notice.name), t('restitch.client.jar_failed', notice.name), notice.problem);
    case 'left_off':
      return {
        kind: 'info',
        subject: 'left_off',
        title: t('restitch.client.left_off'),
        detail: notice.ids.map(nameOfId).join(', '),
        actions: [{ label: t('restitch.client.left_off.switch_on'), run: () => library.switchOn(notice.selection) }],
      };
  }
}

export function tellRefused({ translate, toast }: Notifier, name: string, error: unknown, isCopy = false): void {
  const blocked = error instanceof HttpSourceError && ['cors', 'mixed-content'].includes(error.kind);
  const unlinkable = isCopy && name === 'resourcepacks';
  const cause = unlinkable ? translate('restitch.client.unlinkable') : messageOf(error);
  const detail = blocked ? `${cause} ${translate('restitch.client.drop_instead')}` : cause;
  toast({ kind: 'error', subject: fileId(name), title: translate('restitch.client.not_installed', name), detail });
}

export function tellCopied({ translate, toast }: Notifier, name: string): void {
  const title = translate('restitch.client.copied', name);
  toast({ kind: 'warning', subject: `copy/${name}`, title, detail: translate('restitch.client.copied.detail') });
}

export function tellLinked({ translate, toast }: Notifier, linked: LinkedOffers | undefined): void {
  if (!linked) return;
  const { name, offers, failure } = linked;
  const [title, detail] = failure
    ? [translate('restitch.client.unlisted', name), messageOf(failure)]
    : [translate('restitch.linked', name), translate('restitch.client.linked', offers.length)];
  toast({ kind: failure ? 'error' : 'success', subject: 'linked', title, detail });
}
