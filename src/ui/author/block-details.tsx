import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CatalogBlock, describeState, matchRules, valueIn } from '../../assets/models/block-catalog.ts';
import { UV_LOCK, type Variant } from '../../assets/models/blockstate.ts';
import { describeLocation } from '../../core/problem.ts';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import type { PanelProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { ModelDetails } from './model-details.tsx';
import { Choice, shortId } from './parts.tsx';
import { useShowroom } from './use-showroom.ts';

function describeVariant({ model, pose, weight }: Variant): string {
  const turns = ['x', 'y', 'z'].map((axis, at) => `${axis}=${((pose >> (2 * at)) & 3) * 90}`);
  const words = [shortId(model), ...turns.filter((turn) => !turn.endsWith('=0'))];
  return [...words, ...(pose & UV_LOCK ? ['uvlock'] : []), ...(weight === 1 ? [] : [`weight=${weight}`])].join(' ');
}

export type BlockParts = 'spriteFrame' | 'enterShowroom' | 'screen';

interface BlockDetailsProps extends PanelProps<BlockParts> {
  readonly block: CatalogBlock;
  readonly startState?: number;
  /** The model that each part of that state was drawn with. */
  readonly drawn?: readonly Variant[];
  onState?(state: number): void;
}

export function BlockDetails({ bench, assets, block, startState, drawn, onState }: BlockDetailsProps): JSX.Element {
  const t = useTranslate();
  const enter = useShowroom(bench);
  const [chosen, setState] = useState(startState ?? block.defaultState);
  // A save may take properties from a mod's block.
  const state = chosen < block.space.stateCount ? chosen : 0;
  const { value: rules, error } = useAwaited(() => matchRules(assets, block, state), [assets, block, state]);
  const picked = state === startState ? drawn : undefined;
  const models = new Set((picked ?? rules?.flatMap(({ choice }) => choice))?.map(({ model }) => model));
  return (
    <>
      {!drawn && <h2>{shortId(describeState(block, state)).replaceAll(',', ', ')}</h2>}
      <div class="row wrapping">
        {block.space.properties.map((property) => (
          <Choice
            key={property.name}
            label={property.name}
            options={property.values}
            value={property.values[valueIn(state, property)]}
            onChange={(value) => {
              const next = state + (property.values.indexOf(value) - valueIn(state, property)) * property.stride;
              setState(next);
              onState?.(next);
            }}
          />
        ))}
        <Button onClick={() => enter({ kind: 'states', block: block.id })}>
          {t('restitch.showroom.states', block.space.stateCount.toLocaleString())}
        </Button>
        <Button onClick={() => enter({ kind: 'wall', block: block.id, state })}>{t('restitch.showroom.wall')}</Button>
        {drawn && !picked && (
          <span class="tag" data-tone="warning">
            {t('restitch.inspector.supposed')}
          </span>
        )}
      </div>
      <h3 class="heading">{t('restitch.inspector.rule')}</h3>
      <FileCopies snapshot={assets.snapshot} id={block.files[0].id} />
      {(error || rules?.length === 0) && <p class="fault">{error ?? t('restitch.inspector.no_rule')}</p>}
      {rules?.map(({ file, line, selector, choice }, at) => (
        <div key={at} class="rule">
          <code>{`${selector} → ${choice.map(describeVariant).join(' | ')}`}</code>
          {picked?.[at] && choice.length > 1 && (
            <code class="picked">{t('restitch.inspector.picked', describeVariant(picked[at]))}</code>
          )}
          <code class="muted">{describeLocation({ ...file, line })}</code>
        </div>
      ))}
      {[...models].map((model) => (
        <ModelDetails key={model} bench={bench} assets={assets} model={model} />
      ))}
    </>
  );
}
