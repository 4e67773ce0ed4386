import type { Id } from '../core/identifier.ts';
import type { ItemStack, Json } from '../core/item-stack.ts';
import type { TextComponent } from '../core/text/component.ts';
import type { Loaded } from '../reload/reload.ts';

type Point = readonly [x: number, y: number, z: number];

export type SkyView = 'sun' | 'moon' | 'stars' | 'clouds' | 'rain' | 'snow' | 'end';

/** What a scene is about. `authoring/scenes` builds the scene round it, and aims the camera. */
export type Subject = {
  /** What the page says is shown: 'wolf, variant pale'. */
  readonly name: string;
} & (
  | {
      readonly kind: 'blocks';
      /** The last is the one to look at. */
      readonly blocks: readonly {
        readonly state: string;
        readonly at: Point;
        readonly to?: Point;
        readonly data?: Json;
      }[];
      /** The tick at which it shows, if not at any. */
      readonly tick?: number;
    }
  /** Blocks on which a connected-texture rule shows its tiles, on the side that `normal` points to. */
  | {
      readonly kind: 'wall';
      readonly blocks: readonly { readonly state: string; readonly at: Point; readonly data?: Json }[];
      readonly normal: Point;
      /** It stands in the first of these that the data has. */
      readonly biomes: readonly Id[];
    }
  /** `display` is a display context in which it has the model that matters. */
  | { readonly kind: 'item'; readonly stack: ItemStack; readonly display?: string }
  | {
      readonly kind: 'entity';
      readonly type: Id;
      readonly data?: Json;
      readonly equipment?: Readonly<Record<string, ItemStack | undefined>>;
    }
  | {
      readonly kind: 'screen';
      readonly screen: string;
      /** One of its named states, or a look of the subject's own. */
      readonly state:
        | string
        | { readonly slots?: readonly ItemStack[]; readonly state?: Readonly<Record<string, Json>> };
    }
  | { readonly kind: 'sky'; readonly view: SkyView; readonly phase?: number }
  | { readonly kind: 'particle'; readonly type: Id; readonly frames: number }
  /** Blocks that take a tint, in a row of biomes. */
  | { readonly kind: 'biomes'; readonly ground: string; readonly plant: string }
  | { readonly kind: 'text'; readonly lines: readonly TextComponent[] }
  /** A little of everything that is drawn. */
  | { readonly kind: 'sampler'; readonly postEffects?: readonly Id[] }
  /** Without a file, the event picks one. */
  | { readonly kind: 'sound'; readonly event: Id; readonly file?: Id }
  | { readonly kind: 'flat'; readonly file: Id; readonly width: number; readonly height: number }
  | { readonly kind: 'none' }
);

export type Found = Subject | undefined | Promise<Subject | undefined>;

/** Looks for what draws a file. Its tables and code load when a scene is first asked for. */
export interface SceneSearch extends Loaded {
  /** The block or the item whose model is made from it, in the state or with the components that select that model. */
  model(file: Id): Found;
  /** The mob, block entity or painting that code draws it on. */
  look(file: Id): Found;
  /** An equipment asset, a layer's texture, a trim or a palette, on what wears it. */
  worn(file: Id): Found;
  /** The screen or the state of the HUD that paints it. */
  screen(file: Id): Found;
  /** The glyphs of a font's definition, sheet or font file. */
  glyphs(file: Id): Found;
  /** The texts of a language's file, those of the last save first. */
  texts(file: Id): Found;
  /** The sound of an Ogg file, or the event that the last save of a `sounds.json` changed. */
  sound(file: Id): Found;
  /** A sprite of any atlas, where it is drawn. */
  sprite(file: Id): Found;
  /** A texture that is in no atlas, or a core shader, where the renderer uses it. */
  builtIn(file: Id): Found;
}
