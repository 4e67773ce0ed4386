import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { asId, componentOf } from '../../assets/items/components.ts';
import { type ControlValue, DISPLAY_CONTEXTS, type DisplayContext } from '../../assets/items/context.ts';
import { evaluate } from '../../assets/items/evaluate.ts';
import { fileIdOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { nameIn } from '../../core/version-rules.ts';
import { useStore, useTranslate } from '../context.ts';
import { ItemIcon } from '../inventory/item-icon.tsx';
import type { PanelProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { ModelDetails } from './model-details.tsx';
import { Choice, shortId } from './parts.tsx';

const PICTURE_SIZE = 128;

export type ItemParts = 'spriteFrame' | 'itemModels' | 'kit';

export function ItemDetails({ bench, assets, stack }: PanelProps<ItemParts> & { stack: ItemStack }): JSX.Element {
  const t = useTranslate();
  const items = useStore(bench.itemModels);
  const [display, setDisplay] = useState<DisplayContext>('gui');
  const [controls, setControls] = useState<Record<string, ControlValue>>({});
  const id = asId(componentOf(stack, 'item_model')) ?? stack.id;
  const definition = assets.items.definitions.get(nameIn(assets.resourceFormat, id));
  const context = { display, controls };
  const layers = definition ? evaluate(JSON.parse(definition.packed).model, stack, context) : [];

  function setControl(key: string, value: ControlValue | undefined): void {
    const { [key]: _, ...others } = controls;
    setControls(value === undefined ? others : { ...others, [key]: value });
  }
  return (
    <>
      <h2>{shortId(stack.id)}</h2>
      <div class="row">
        <ItemIcon kit={bench.kit} stack={stack} context={context} size={PICTURE_SIZE} class="pixels item-picture" />
        <div class="row wrapping">
          <Choice
            label={t('restitch.inspector.display')}
            options={DISPLAY_CONTEXTS}
            value={display}
            onChange={setDisplay}
          />
          {items?.controlsOf(id).map(({ key, values }) => (
            <Choice<ControlValue | undefined>
              key={key}
              label={key}
              options={[undefined, ...values]}
              value={controls[key]}
              nameOf={(value) => String(value ?? t('restitch.inspector.as_it_is'))}
              onChange={(value) => setControl(key, value)}
            />
          ))}
        </div>
      </div>
      <h3 class="heading">{t('restitch.inspector.definition')}</h3>
      <FileCopies snapshot={assets.snapshot} id={definition?.file.id ?? fileIdOf(id, 'items', '.json')} />
      {[...new Set(layers.map(({ model }) => model))].map((model) => (
        <ModelDetails key={model} bench={bench} assets={assets} model={model} />
      ))}
    </>
  );
}
