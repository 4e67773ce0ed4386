import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface VirtualListProps<Item> {
  readonly id: string;
  readonly label: string;
  readonly items: readonly Item[];
  readonly columns: number;
  /** In CSS pixels. */
  readonly rowHeight: number;
  readonly active: number;
  onActive(index: number): void;
  onChoose?(item: Item): void;
  children(item: Item): ComponentChildren;
}

const SPARE_ROWS = 2;
const PAGE_ROWS = 6;

/** The index that a navigation key leads to, or undefined for any other key. */
export function indexAfterKey(key: string, index: number, count: number, columns: number): number | undefined {
  const steps: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    PageUp: -columns * PAGE_ROWS,
    PageDown: columns * PAGE_ROWS,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.max(0, Math.min(index + step, count - 1));
}

/** A list box that renders only the rows in view. */
export function VirtualList<Item>(props: VirtualListProps<Item>): JSX.Element {
  const { id, label, items, columns, rowHeight, active, onActive, onChoose, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry.contentRect.height));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const list = element.current;
    const top = Math.floor(active / columns) * rowHeight;
    if (list) list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowHeight - list.clientHeight));
  }, [active, columns, rowHeight]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = indexAfterKey(event.key, active, items.length, columns);
    if (next !== undefined) onActive(next);
    else if (event.key === 'Enter' && active < items.length) onChoose?.(items[active]);
    else return;
    event.preventDefault();
  }

  const firstRow = Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS);
  const first = firstRow * columns;
  const shown = items.slice(first, (Math.ceil((scrollTop + height) / rowHeight) + SPARE_ROWS) * columns);
  const grid = {
    height: `${Math.ceil(items.length / columns) * rowHeight}px`,
    paddingTop: `${firstRow * rowHeight}px`,
    grid: `auto-flow ${rowHeight}px / repeat(${columns}, minmax(0, 1fr))`,
  };
  return (
    <div
      ref={element}
      id={id}
      class="virtual-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={active >= first && active < first + shown.length ? `${id}-${active}` : undefined}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div style={grid}>
        {shown.map((item, offset) => (
          // biome-ignore lint/a11y: the list box holds the focus and takes the keys
          <div
            key={first + offset}
            id={`${id}-${first + offset}`}
            role="option"
            aria-selected={first + offset === active}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            onClick={() => {
              onActive(first + offset);
              onChoose?.(item);
            }}
          >
            {children(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
