import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { VANILLA } from '../../core/built-in.ts';
import type { Id } from '../../core/identifier.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { useStore, useTranslate } from '../context.ts';
import { matchesSearch, SearchField } from '../parts/search-field.tsx';
import { VirtualList } from '../parts/virtual-list.tsx';
import type { Bench } from './bench.ts';

export function shortId(id: Id): string {
  return id.replace(/^minecraft:/, '');
}

/** Bottom first, without the base. */
export function useSelectedPacks({ packs }: Pick<Bench, 'packs'>): readonly string[] {
  const { selection } = useStore(packs);
  return useMemo(() => selection.filter((id) => id !== VANILLA), [selection]);
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  nameOf?(option: Value): string;
  onChange(option: NoInfer<Value>): void;
}

export function Choice<Value>({ label, options, value, nameOf = String, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="choice">
      <span class="muted">{label}</span>
      <select value={options.indexOf(value)} onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}>
        {options.map((option, at) => (
          <option key={at} value={at}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A region that scrolls, by keyboard too. */
export function Pane({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="well pane" tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}

interface PixelsProps {
  readonly image: RgbaImage;
  /** The side of its box, in CSS pixels. */
  readonly size: number;
}

export function Pixels({ image, size }: PixelsProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const { width, height } = image;
  useLayoutEffect(() => {
    const context = element.current?.getContext('2d', { willReadFrequently: true });
    const { buffer, byteOffset, byteLength } = image.pixels;
    context?.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, byteLength), width), 0, 0);
  }, [image, width, height]);
  const style = { width: `${size}px`, height: `${size}px` };
  return <canvas ref={element} class="pixels" width={width} height={height} style={style} />;
}

interface BrowserProps {
  readonly label: string;
  readonly ids: readonly Id[];
  /** Marked until the user marks another. */
  readonly start?: Id;
  /** With it the list is a grid of pictures. */
  picture?(id: Id): ComponentChildren;
  /** Before the name, in a list that is no grid. */
  icon?(id: Id): ComponentChildren;
  /** Beside the search field. */
  readonly tools?: ComponentChildren;
  /** By a click or the keys, and not by a search. */
  onMark?(id: Id): void;
  onChoose?(id: Id): void;
  children(id: Id): ComponentChildren;
}

/** A searchable list, and beside it all about the marked entry. */
export function Browser(props: BrowserProps): JSX.Element {
  const { label, ids, start, picture, icon, tools, onMark, onChoose, children } = props;
  const t = useTranslate();
  const [search, setSearch] = useState('');
  const [marked, setMarked] = useState(start);
  const found = useMemo(() => {
    const kept = ids.filter(matchesSearch(search));
    return search.trim() === '' ? kept : kept.sort((a, b) => a.length - b.length);
  }, [ids, search]);
  const active = Math.max(0, found.indexOf(marked ?? ''));
  return (
    <div class="split">
      <div class="column">
        <div class="row">
          <SearchField
            label={t('restitch.bench.search', ids.length.toLocaleString())}
            value={search}
            onSearch={(text) => {
              setSearch(text);
              setMarked(undefined);
            }}
          />
          {tools}
        </div>
        {found.length === 0 ? (
          <p class="empty">{t('restitch.bench.none')}</p>
        ) : (
          <VirtualList
            id="bench-list"
            label={label}
            items={found}
            columns={picture ? 5 : 1}
            rowHeight={picture ? 88 : 30}
            active={active}
            onActive={(index) => {
              setMarked(found[index]);
              onMark?.(found[index]);
            }}
            onChoose={onChoose}
          >
            {(id) => (
              <div class={picture ? 'tile' : 'entry'} title={id}>
                {picture?.(id)}
                {icon && <span class="entry-icon">{icon(id)}</span>}
                <code class="clipped">{picture ? id.replace(/.*[:/]/, '') : shortId(id)}</code>
              </div>
            )}
          </VirtualList>
        )}
      </div>
      <Pane label={t('restitch.bench.detail')}>{found.length > 0 && children(found[active])}</Pane>
    </div>
  );
}
