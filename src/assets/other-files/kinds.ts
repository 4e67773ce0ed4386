const ENDINGS = {
  image: /\.png$/,
  metadata: /\.mcmeta$/,
  json: /\.(json|jem|jpm)$/,
  sound: /\.ogg$/,
  font: /\.(ttf|otf|ttc)$/,
  glyphs: /:font\/.*\.zip$/,
  shader: /\.[vf]sh$/,
  include: /\.glsl$/,
  text: /\.(txt|properties)$/,
} as const;

export type FileKind = keyof typeof ENDINGS;

const KINDS = Object.keys(ENDINGS) as FileKind[];

/** By its id. Undefined for a kind of file that neither the game nor a known mod reads. */
export function kindOf(file: string): FileKind | undefined {
  return KINDS.find((kind) => ENDINGS[kind].test(file));
}
