/** Shows a still copy in a canvas's place, until the returned function is called. */
export function freezeCanvas(canvas: HTMLCanvasElement): () => void {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const copy = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
  copy.getContext('2d', { willReadFrequently: true })?.drawImage(canvas, 0, 0);
  copy.style.cssText = `position: fixed; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  copy.style.pointerEvents = 'none';
  canvas.after(copy);
  canvas.style.opacity = '0';
  return () => {
    canvas.style.opacity = '';
    copy.remove();
  };
}
