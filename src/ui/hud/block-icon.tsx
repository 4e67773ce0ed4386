import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pathOf } from '../../core/identifier.ts';
import type { TranslationLookup } from '../../core/text/translation.ts';
import { useClient } from '../context.ts';

/** The language's name for a block; without one, 'minecraft:oak_log' is 'Oak Log'. */
export function blockName(block: string, lookup: TranslationLookup): string {
  return (
    lookup(`block.${block.replace(':', '.')}`) ??
    pathOf(block)
      .replaceAll('_', ' ')
      .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
  );
}

export function BlockIcon({ block }: { block: string }): JSX.Element {
  const { icons } = useClient();
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () =>
      icons.watch(block, (icon) => {
        const canvas = element.current;
        if (canvas === null) return;
        canvas.width = icon?.width ?? 1;
        canvas.height = icon?.height ?? 1;
        if (icon === undefined) return;
        // Keeps a hundred small canvases off the GPU that draws the world.
        const context = canvas.getContext('2d', { willReadFrequently: true });
        context?.putImageData(new ImageData(new Uint8ClampedArray(icon.rgba), icon.width), 0, 0);
      }),
    [icons, block],
  );
  return <canvas key={block} ref={element} class="block-icon" />;
}
