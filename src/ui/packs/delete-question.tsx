import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';

interface DeleteQuestionProps {
  readonly name: string;
  onDelete(): Promise<void>;
  onEnd(): void;
}

export function DeleteQuestion({ name, onDelete, onEnd }: DeleteQuestionProps): JSX.Element {
  const t = useTranslate();
  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => answers.current?.querySelector<HTMLElement>('button:last-child')?.focus(), []);
  return (
    <>
      <div class="pack-text" role="alert">
        <h3>{t('restitch.delete.question', name)}</h3>
        <p class="muted">{t('restitch.delete.detail')}</p>
      </div>
      <div ref={answers} class="row">
        <Button look="danger" onClick={() => onDelete().finally(onEnd)}>
          {t('restitch.delete')}
        </Button>
        {/* Last, so that it is what appears under the pointer. */}
        <Button onClick={onEnd}>{t('restitch.cancel')}</Button>
      </div>
    </>
  );
}
