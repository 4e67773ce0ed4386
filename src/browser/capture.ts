/** Top row first. */
export interface Capture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** The game's screens that are made of elements, and the tooltip's picture over them. */
const GAME_SCREENS = '.inventory, .game-tooltip:has(canvas)';

/** The world's canvas, with such a screen over it if one is open. */
export async function capturePage(world: HTMLCanvasElement): Promise<Capture> {
  const { width, height } = world;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(world, 0, 0);
  context.imageSmoothingEnabled = false;
  const screens = await Promise.all([...document.querySelectorAll<HTMLElement>(GAME_SCREENS)].map(imageOf));
  for (const screen of screens) context.drawImage(screen, 0, 0, width, height);
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** The window with nothing in it but this element. A browser paints elements into a canvas only as part of an SVG. */
async function imageOf(element: HTMLElement): Promise<HTMLImageElement> {
  let copy = frozenCopyOf(element);
  for (
    let parent = element.parentElement;
    parent && parent !== document.documentElement;
    parent = parent.parentElement
  ) {
    const shell = parent.cloneNode() as HTMLElement;
    shell.style.background = 'none';
    shell.append(copy);
    copy = shell;
  }
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
  const textContent = [...rules, '* { animation: none !important }'].join('\n');
  copy.append(Object.assign(document.createElement('style'), { textContent }));
  const { clientWidth, clientHeight } = element.closest('#ui') as HTMLElement;
  const body = `<foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(copy)}</foreignObject>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${clientWidth}" height="${clientHeight}" style="background: none">${body}</svg>`;
  const image = new Image();
  // A pack's text may hold characters that XML forbids.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ''))}`;
  await image.decode();
  return image;
}

/** A clone lacks what canvases show, what was typed and how far things are scrolled. */
function frozenCopyOf(element: HTMLElement): HTMLElement {
  const root = element.cloneNode(true) as HTMLElement;
  const copies = [root, ...root.querySelectorAll<HTMLElement>('*')];
  for (const [at, original] of [element, ...element.querySelectorAll('*')].entries()) {
    const copy = copies[at];
    if (original instanceof HTMLInputElement) copy.setAttribute('value', original.value);
    if (original.scrollHeight > original.clientHeight && getComputedStyle(original).overflowY === 'auto') {
      // An SVG's scroll bar would stand at the top, and need not be as wide as the page's.
      const hasBar = (original as HTMLElement).offsetWidth - original.clientWidth > 2 * original.clientLeft;
      Object.assign(copy.style, { overflow: 'hidden', scrollbarGutter: hasBar ? 'stable' : 'auto' });
      for (const child of copy.children) (child as HTMLElement).style.translate = `0 ${-original.scrollTop}px`;
    }
    if (original instanceof HTMLCanvasElement) {
      const image = Object.assign(new Image(), { src: original.toDataURL(), className: original.className });
      image.style.cssText = original.style.cssText;
      copy.replaceWith(image);
    }
  }
  return root;
}
