/**
 * Resolves to what the next frames that draw send to the GPU: for each, its draw calls and its bytes by kind.
 * `during` runs once the watch has begun.
 */
export async function watchFrames(page, count, during) {
  const watch = await page.evaluateHandle((wanted) => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    const empty = () => ({ drawCalls: 0, uniforms: 0, vertices: 0, texels: 0 });
    const frames = [];
    let frame = empty();
    const buffer = (target, data) => {
      frame[target === gl.UNIFORM_BUFFER ? 'uniforms' : 'vertices'] += data.byteLength ?? 0;
    };
    const counters = {
      drawElements: () => frame.drawCalls++,
      drawArrays: () => frame.drawCalls++,
      bufferData: buffer,
      bufferSubData: (target, _offset, data) => buffer(target, data),
      texSubImage2D: (_target, _level, _x, _y, width, height) => {
        frame.texels += 4 * width * height;
      },
    };
    const originals = Object.fromEntries(Object.keys(counters).map((name) => [name, gl[name]]));
    for (const [name, note] of Object.entries(counters)) {
      gl[name] = (...values) => {
        note(...values);
        originals[name].apply(gl, values);
      };
    }
    const promise = new Promise((resolve) => {
      requestAnimationFrame(function next() {
        if (frame.drawCalls > 0) {
          frames.push(frame);
          frame = empty();
        }
        if (frames.length < wanted) return requestAnimationFrame(next);
        Object.assign(gl, originals);
        resolve(frames);
      });
    });
    return { promise };
  }, count);
  await during?.();
  return watch.evaluate(({ promise }) => promise);
}
