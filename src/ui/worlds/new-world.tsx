import type { JSX } from 'preact';
import { plainText } from '../../core/text/runs.ts';
import { seedOf } from '../../world/terrain/seed.ts';
import { useAttempt, useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Form } from '../parts/form.tsx';
import type { Worlds, WorldsState } from './worlds.ts';

interface NewWorldProps {
  readonly worlds: Worlds;
  readonly state: WorldsState;
  onCreated(): void;
}

export function NewWorld({ worlds, state, onCreated }: NewWorldProps): JSX.Element {
  const translate = useTranslate();
  const attempt = useAttempt();

  async function create(form: FormData): Promise<void> {
    const text = (name: string): string => String(form.get(name) ?? '').trim();
    const recipe = {
      name: text('name') || translate('restitch.worlds.untitled', state.worlds.length + 1),
      seed: seedOf(text('seed')),
      preset: text('preset') || undefined,
      experiments: form.getAll('experiment').map(String),
    };
    if (await attempt(worlds.create(recipe, form.has('packs')))) onCreated();
  }

  return (
    <Form class="new-world" aria-label={translate('restitch.worlds.new')} onSend={create}>
      <h3>{translate('restitch.worlds.new')}</h3>
      <label>
        {translate('restitch.worlds.name')}
        <input type="text" name="name" maxLength={64} />
      </label>
      <label>
        {translate('restitch.worlds.seed')}
        <input type="text" name="seed" placeholder={translate('restitch.worlds.seed.random')} />
      </label>
      <label>
        {translate('restitch.worlds.preset')}
        <select name="preset">
          <option value="">{translate('restitch.worlds.preset.default')}</option>
          {state.presets.map((id) => (
            <option key={id} value={id}>
              {translate('restitch.worlds.preset.flat', id.replace('minecraft:', ''))}
            </option>
          ))}
        </select>
      </label>
      {state.experiments.map(({ id, description }) => (
        <label key={id} class="tick" title={plainText(description, () => undefined)}>
          <input type="checkbox" name="experiment" value={id} />
          {translate('restitch.worlds.experiment', id)}
        </label>
      ))}
      {state.packs.length > 0 && (
        <label class="tick">
          <input type="checkbox" name="packs" defaultChecked={!state.failure} />
          {translate('restitch.worlds.with_packs')}
        </label>
      )}
      <Button type="submit" look="primary">
        {translate('restitch.worlds.create')}
      </Button>
    </Form>
  );
}
