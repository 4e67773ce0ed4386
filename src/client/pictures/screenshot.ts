import { saveFile } from '../../ui/pictures/save-file.ts';
import type { Parts } from '../features/feature.ts';

/** In local time, as the game names its own. */
function nameAt(date: Date): string {
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return `restitch-${local.toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '.')}.png`;
}

/** The frame as `restitch.capture()` has it: without Restitch's own panels. */
export async function saveScreenshot({ view, notifier }: Parts<'view' | 'notifier'>): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => view.stage.flush().toBlob(resolve));
  if (!blob) throw new Error('The browser could not read the picture.');
  const name = nameAt(new Date());
  saveFile(blob, name);
  notifier.toast({
    kind: 'success',
    subject: 'screenshot',
    title: notifier.translate('restitch.pictures.saved', name),
  });
}
