import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { type ServerLine, useMessage } from '../use-message.ts';

/** Says why not every item is on offer. Only an operator may change that, which the server's answer tells. */
export function ModeNote({ link }: { link: ServerLine }): JSX.Element {
  const t = useTranslate();
  const [refusal, setRefusal] = useState<string>();
  const gameMode = useMessage(link, 'self')?.gameMode ?? '';

  async function switchMode(): Promise<void> {
    const { ok, output } = await link.request({ kind: 'command', text: '/gamemode creative' });
    if (!ok) setRefusal(output[0]);
  }

  return (
    <div class="mode-note">
      <Button onClick={switchMode} title={t('restitch.items.carried', gameMode)}>
        {t('restitch.items.creative')}
      </Button>
      <p role="status">{refusal}</p>
    </div>
  );
}
