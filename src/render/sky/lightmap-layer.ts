import { Mesh } from '../gl/mesh.ts';
import { emptyTexture } from '../gl/textures.ts';
import { vertexFormat } from '../gl/vertices.ts';
import type { Layer } from '../layer.ts';
import type { Pass } from '../passes/pass.ts';
import { LIGHTMAP_SIDE, lightmapBytes } from './light.ts';

interface Target {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly quad: Mesh;
  /** For a shader that makes its own vertices. */
  readonly triangle: Mesh;
}

function createTarget(gl: WebGL2RenderingContext): Target {
  const texture = emptyTexture(gl, [LIGHTMAP_SIDE, LIGHTMAP_SIDE], gl.RGBA8, { blur: true });
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const quad = new Mesh(gl, vertexFormat('Position')).upload(Float32Array.of(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0));
  const triangle = new Mesh(gl, vertexFormat(), 'triangles');
  triangle.vertexCount = 3;
  return { texture, framebuffer, quad, triangle };
}

/** Fills `pipelines.lightmap` before anything reads it. */
export function lightmapLayer(): Layer {
  let target: Target | undefined;

  const offscreen: Pass = ({ gl, pipelines, rules, list, uniforms }) => {
    target ??= createTarget(gl);
    const { light } = list.atmosphere;
    if (rules.sharedShaderPairs) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
      gl.viewport(0, 0, LIGHTMAP_SIDE, LIGHTMAP_SIDE);
      const mesh = rules.screenQuad ? target.triangle : target.quad;
      // A texture cannot be read while it is drawn to.
      if (!pipelines.draw('lightmap', [{ mesh }], { ...uniforms, ...light }, { Sampler2: undefined })) return;
    } else {
      gl.bindTexture(gl.TEXTURE_2D, target.texture);
      const bytes = lightmapBytes(light);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, LIGHTMAP_SIDE, LIGHTMAP_SIDE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    }
    pipelines.lightmap = target.texture;
  };

  return {
    passes: { offscreen },
    restore() {
      target = undefined;
    },
  };
}
