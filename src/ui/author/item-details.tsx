import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { originsOf } from '../../assets/entities/piece.ts';
import { asId, componentOf } from '../../assets/items/components.ts';
import { type ControlValue, DISPLAY_CONTEXTS, type DisplayContext } from '../../assets/items/context.ts';
import type { HeldItem } from '../../assets/sighting.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { useStore, useTranslate } from '../context.ts';
import { ItemIcon } from '../inventory/item-icon.tsx';
import { Saveable } from '../pictures/picture-buttons.tsx';
import type { PanelProps } from './bench.ts';
import { DrawnFiles, type DrawnParts, modelsOf } from './drawn-files.tsx';
import { Choice, shortId } from './parts.tsx';

const PICTURE_SIZE = 128;
/** The display has a control of its own, which also poses the picture. */
const DISPLAY_CONTROL = 'display_context';

export type ItemParts = DrawnParts | 'itemModels' | 'kit';

interface ItemDetailsProps extends PanelProps<ItemParts> {
  readonly stack: ItemStack;
  /** Each way in which the frame drew it. The first is shown until the user asks about another. */
  readonly drawn?: readonly HeldItem[];
  readonly isUntitled?: boolean;
  onControls?(controls: Readonly<Record<string, ControlValue>>): void;
}

const displayOf = (item: HeldItem | undefined): DisplayContext => item?.context?.display ?? 'gui';

export function ItemDetails({
  bench,
  assets,
  stack,
  drawn = [],
  isUntitled,
  onControls,
}: ItemDetailsProps): JSX.Element {
  const t = useTranslate();
  const items = useStore(bench.itemModels);
  const [display = displayOf(drawn[0]), setDisplay] = useState<DisplayContext>();
  const [controls, setControls] = useState<Record<string, ControlValue>>({});
  const id = asId(componentOf(stack, 'item_model')) ?? stack.id;
  const shown = Object.keys(controls).length === 0 ? drawn.find((each) => displayOf(each) === display) : undefined;
  const context = { ...drawn[0]?.context, display, controls };
  const look = items?.look(stack, context);
  const pieces = shown?.pieces ?? look?.pieces ?? [];
  // A model without faces leaves no piece to ask.
  const origins = pieces.length === 0 && look?.origin ? [look.origin] : originsOf(pieces);

  function setControl(key: string, value: ControlValue | undefined): void {
    const { [key]: _, ...others } = controls;
    const next = value === undefined ? others : { ...others, [key]: value };
    setControls(next);
    onControls?.(next);
  }
  return (
    <>
      {!isUntitled && <h2>{shortId(stack.id)}</h2>}
      <div class="row">
        <Saveable name={id}>
          <ItemIcon
            kit={bench.kit}
            stack={stack}
            context={shown ? shown.context : context}
            size={PICTURE_SIZE}
            class="pixels item-picture"
          />
        </Saveable>
        <div class="row wrapping">
          <code class="picked drawn-models">{origins.flatMap(modelsOf).map(shortId).join(', ')}</code>
          <Choice
            label={t('restitch.inspector.display')}
            options={DISPLAY_CONTEXTS}
            value={display}
            onChange={setDisplay}
          />
          {items
            ?.controlsOf(id)
            .filter(({ key }) => key !== DISPLAY_CONTROL)
            .map(({ key, values }) => (
              <Choice<ControlValue | undefined>
                key={key}
                label={key}
                options={[undefined, ...values]}
                value={controls[key]}
                nameOf={(value) => String(value ?? t('restitch.inspector.as_it_is'))}
                onChange={(value) => setControl(key, value)}
              />
            ))}
          {drawn.length > 0 && !shown && (
            <span class="tag" data-tone="warning">
              {t('restitch.inspector.supposed')}
            </span>
          )}
        </div>
      </div>
      <DrawnFiles bench={bench} assets={assets} origins={origins} pieces={pieces} />
    </>
  );
}
