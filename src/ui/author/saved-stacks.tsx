import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useStore, useTranslate } from '../context.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Form } from '../parts/form.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import type { SavedStack, Uses } from './bench.ts';

export function SavedStacks({ bench }: Uses<'packs' | 'select' | 'stacks'>): JSX.Element {
  const t = useTranslate();
  const { all, selection } = useStore(bench.packs);
  const [typed, setTyped] = useState('');
  const [writes, setWrites] = useState(0);
  const { value: stacks = [], error } = useAwaited(bench.stacks.read, [writes]);
  const name = typed.trim();

  async function replace(old: string, added: readonly SavedStack[]): Promise<void> {
    await bench.stacks.change((stored) => [...stored.filter((stack) => stack.name !== old), ...added]);
    setWrites((count) => count + 1);
  }
  async function save(): Promise<void> {
    if (name) await replace(name, [{ name, packs: [...selection] }]).then(() => setTyped(''));
  }
  return (
    <>
      <Form class="row" onSend={save}>
        <input
          type="text"
          required
          aria-label={t('restitch.stacks.name')}
          placeholder={t('restitch.stacks.name')}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit">
          {t(stacks.some((stack) => stack.name === name) ? 'restitch.stacks.replace' : 'restitch.stacks.save')}
        </Button>
      </Form>
      {error && <p class="fault">{error}</p>}
      {stacks.map(({ name, packs }) => {
        const gone = packs.filter((pack) => !all.some(({ id }) => id === pack));
        return (
          <div key={name} class="row">
            <div class="rule grow">
              <strong>{name}</strong>
              <code class="muted">{packs.toReversed().join(' › ')}</code>
              {gone.length > 0 && <span class="fault">{t('restitch.stacks.gone', gone.join(', '))}</span>}
            </div>
            <Button
              aria-label={t('restitch.stacks.use.named', name)}
              onClick={() => bench.select(packs.filter((pack) => !gone.includes(pack)))}
            >
              {t('restitch.stacks.use')}
            </Button>
            <IconButton icon="trash" label={t('restitch.stacks.delete', name)} onClick={() => replace(name, [])} />
          </div>
        );
      })}
    </>
  );
}
