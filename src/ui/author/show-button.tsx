import type { JSX } from 'preact';
import type { Entry } from '../../authoring/scenes/find/entries.ts';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import type { Bench, Uses } from './bench.ts';

/** Brings up a scene and gives it the keys. */
export async function showAndLook({ scenes }: Pick<Bench, 'scenes'>, entry: Entry): Promise<void> {
  await scenes.show(entry);
  scenes.takeKeys();
}

export function ShowButton({ bench, entry }: Uses<'scenes'> & { entry: Entry | undefined }): JSX.Element | null {
  const t = useTranslate();
  if (!entry) return null;
  return (
    <div class="row">
      <Button icon="cube" onClick={() => showAndLook(bench, entry)}>
        {t('restitch.scene.show')}
      </Button>
    </div>
  );
}
