export class NoWebGlError extends Error {}

export interface GpuInfo {
  readonly name: string;
  /** What the game's warnlist is matched against. */
  readonly strings: Readonly<Record<'renderer' | 'vendor' | 'version', string>>;
  /** It draws on the CPU, so the view distance had better be short. */
  readonly software: boolean;
  /** The side of the largest atlas page. */
  readonly maxPageSize: number;
}

/** A page of this size takes 256 MiB already; more pages serve better than larger ones. */
const LARGEST_PAGE = 8192;
const OBJECT_KINDS = [
  'Buffer',
  'Framebuffer',
  'Program',
  'Renderbuffer',
  'Sampler',
  'Shader',
  'Texture',
  'VertexArray',
] as const;

export function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  // The buffer is preserved because a frame is drawn only when it differs, yet may be read at any time.
  const options = { alpha: false, antialias: false, preserveDrawingBuffer: true };
  const gl = canvas.getContext('webgl2', { ...options, powerPreference: 'high-performance' });
  if (gl) return gl;
  throw new NoWebGlError(
    'Restitch needs WebGL2, which this browser does not offer. Turn on hardware acceleration in its settings, or try another browser.',
  );
}

export function describeGpu(gl: WebGL2RenderingContext): GpuInfo {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const parameters = [
    info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
    info?.UNMASKED_VENDOR_WEBGL ?? gl.VENDOR,
    gl.VERSION,
  ];
  const [name, vendor, version] = parameters.map((parameter) => String(gl.getParameter(parameter)));
  return {
    name,
    strings: { renderer: name, vendor, version },
    software: /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name),
    maxPageSize: Math.min(LARGEST_PAGE, gl.getParameter(gl.MAX_TEXTURE_SIZE)),
  };
}

/** The objects that exist in a context. They are counted at the context itself, so that no leak can hide. */
export function trackObjects(gl: WebGL2RenderingContext): Set<object> {
  const live = new Set<object>();
  for (const kind of OBJECT_KINDS) {
    const create = gl[`create${kind}`].bind(gl) as (type?: number) => object | null;
    const remove = gl[`delete${kind}`].bind(gl) as (object: object) => void;
    Object.assign(gl, {
      [`create${kind}`](type?: number) {
        const object = create(type);
        if (object && !gl.isContextLost()) live.add(object);
        return object;
      },
      [`delete${kind}`](object: object) {
        // An object from before a lost context is gone already, and WebGL would complain of it.
        if (live.delete(object)) remove(object);
      },
    });
  }
  return live;
}
