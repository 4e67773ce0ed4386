import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useStore, useTranslate } from '../context.ts';
import { useWorldSize, worldSize } from '../dock/world-area.ts';
import { Button } from '../parts/button.tsx';
import type { PanelProps } from './bench.ts';
import type { Inspector } from './inspection.ts';
import { ItemDetails } from './item-details.tsx';
import { Pane } from './parts.tsx';
import { SightingDetails, type SightingParts } from './sighting-details.tsx';
import './inspector.css';

export function InspectorPanel(props: PanelProps<SightingParts | 'inspector' | 'hotbar'>): JSX.Element {
  const { inspector, hotbar } = props.bench;
  const t = useTranslate();
  useLayoutEffect(inspector.watch, [inspector]);
  const [seen, held, aim] = [useStore(inspector.seen), useStore(inspector.held), useStore(inspector.aim)];
  const { slots, selected } = useStore(hotbar);
  const own = useStore(inspector.isAway) ? [] : [slots[selected] ?? []].flat();
  const stacks = [...new Set(held.length > 0 ? held.map(({ stack }) => stack) : own)];
  const heading = t(aim ? 'restitch.inspector.pixel' : 'restitch.inspector.crosshair');
  return (
    <div class="panel column inspector">
      <AimControls inspector={inspector} />
      <div class="split">
        <Pane label={t('restitch.inspector.seen')}>
          <h2 class="heading">
            {heading}
            {seen?.units && ` · ${t('restitch.inspector.units', ...seen.units)}`}
            {seen?.slot !== undefined && ` · ${t('restitch.inspector.slot', seen.slot)}`}
          </h2>
          {seen?.isOutdated && <p class="fault">{t('restitch.inspector.outdated')}</p>}
          {seen?.sightings.length === 0 && <p class="empty">{t('restitch.inspector.nothing')}</p>}
          {seen?.sightings.map((sighting, at) => (
            <SightingDetails key={at} {...props} sighting={sighting} />
          ))}
        </Pane>
        <Pane label={t('restitch.inspector.item')}>
          <h2 class="heading">{t('restitch.inspector.item')}</h2>
          {stacks.length === 0 && <p class="empty">{t('restitch.inspector.no_item')}</p>}
          {stacks.map((stack, at) => (
            <ItemDetails
              key={`${at} ${stack.id}`}
              {...props}
              stack={stack}
              drawn={held.filter((each) => each.stack === stack)}
            />
          ))}
        </Pane>
      </div>
    </div>
  );
}

/** The fields reach any pixel by keyboard. */
function AimControls({ inspector }: { inspector: Inspector }): JSX.Element {
  const t = useTranslate();
  useWorldSize();
  const [aim, isPinned, size] = [useStore(inspector.aim), useStore(inspector.isPinned), worldSize()];
  const [x, y] = (aim ?? size.map((side) => side / 2)).map(Math.floor);

  return (
    <div class="row wrapping">
      <Button aria-pressed={!aim} onClick={() => inspector.aimAt(undefined)}>
        {t('restitch.inspector.use_crosshair')}
      </Button>
      <Coordinate axis="x" value={x} extent={size[0]} onChange={(to) => inspector.aimAt([to, y])} />
      <Coordinate axis="y" value={y} extent={size[1]} onChange={(to) => inspector.aimAt([x, to])} />
      <Button
        aria-pressed={isPinned}
        title={t('restitch.inspector.pin.help')}
        onClick={() => inspector.isPinned.set(!isPinned)}
      >
        {t('restitch.inspector.pin')}
      </Button>
      <p class="muted aim-help">{t('restitch.inspector.help')}</p>
    </div>
  );
}

interface CoordinateProps {
  readonly axis: string;
  readonly value: number;
  readonly extent: number;
  onChange(value: number): void;
}

/** The panel renders again at each answer, which must not undo what is half typed. */
function Coordinate({ axis, value, extent, onChange }: CoordinateProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="choice">
      <span class="muted">{axis}</span>
      <input
        type="number"
        min={0}
        max={extent - 1}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget: { valueAsNumber: to } }) => {
          setTyped(undefined);
          if (to >= 0 && to < extent) onChange(to);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
