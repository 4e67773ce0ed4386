import { useLayoutEffect, useState } from 'preact/hooks';

const world = (): HTMLElement => document.getElementById('world') as HTMLElement;

/** In CSS pixels: the window, less a docked panel. Its top left corner is the window's. */
export function worldSize(): [width: number, height: number] {
  return [world().clientWidth, world().clientHeight];
}

/** The component renders again when `worldSize` changes. */
export function useWorldSize(): void {
  const [, setSize] = useState(() => worldSize().join());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setSize(worldSize().join()));
    observer.observe(world());
    return () => observer.disconnect();
  }, []);
}
