import type { JSX } from 'preact';
import { plainText } from '../../core/text/runs.ts';
import { seedOf } from '../../world/terrain/seed.ts';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Form } from '../parts/form.tsx';
import type { Worlds, WorldsState } from './worlds.ts';

interface NewWorldProps {
  readonly worlds: Worlds;
  readonly state: WorldsState;
  onCreated(): void;
}

export function NewWorld({ worlds, state, onCreated }: NewWorldProps): JSX.Element {
  const t = useTranslate();

  async function create(form: FormData): Promise<void> {
    const text = (name: string): string => String(form.get(name) ?? '').trim();
    const recipe = {
      name: text('name') || t('restitch.worlds.untitled', state.worlds.length + 1),
      seed: seedOf(text('seed')),
      preset: text('preset') || undefined,
      experiments: form.getAll('experiment').map(String),
    };
    await worlds.create(recipe, form.has('packs')).then(onCreated);
  }

  return (
    <Form class="new-world" aria-label={t('restitch.worlds.new')} onSend={create}>
      <h3>{t('restitch.worlds.new')}</h3>
      <label>
        {t('restitch.worlds.name')}
        <input type="text" name="name" maxLength={64} />
      </label>
      <label>
        {t('restitch.worlds.seed')}
        <input type="text" name="seed" placeholder={t('restitch.worlds.seed.random')} />
      </label>
      <label>
        {t('restitch.worlds.preset')}
        <select name="preset">
          <option value="">{t('restitch.worlds.preset.default')}</option>
          {state.presets.map((id) => (
            <option key={id} value={id}>
              {t('restitch.worlds.preset.flat', id.replace('minecraft:', ''))}
            </option>
          ))}
        </select>
      </label>
      {state.experiments.map(({ id, description }) => (
        <label key={id} class="tick" title={plainText(description, () => undefined)}>
          <input type="checkbox" name="experiment" value={id} />
          {t('restitch.worlds.experiment', id)}
        </label>
      ))}
      {state.packs.length > 0 && (
        <label class="tick">
          <input type="checkbox" name="packs" defaultChecked={!state.failure} />
          {t('restitch.worlds.with_packs')}
        </label>
      )}
      <Button type="submit" look="primary">
        {t('restitch.worlds.create')}
      </Button>
    </Form>
  );
}
