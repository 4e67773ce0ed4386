import type { Model } from '../model.ts';
import type { Piece } from '../piece.ts';
import type { Choices, Kind, KindLayer } from '../table/types.ts';
import type { Subject } from './rules.ts';

export type Paint = Omit<Piece, 'quads' | 'matrix'>;

/** One model in one texture. */
export interface Coat {
  readonly layer: KindLayer;
  readonly model: Model;
  readonly paint: Paint;
  readonly scale: number;
}

/** Something that a mob holds or carries, or that is all there is of it. */
export interface Attachment {
  /** In the pixels of the body at rest. */
  readonly pieces: readonly Piece[];
  /** The part of the body that it moves with. */
  readonly part?: string;
  readonly facesCamera?: boolean;
}

/** A mob with all chosen that does not move. */
export interface Mob {
  readonly subject: Subject;
  readonly kind: Kind;
  readonly choices: Choices;
  /** The first layer's model, whose parts the other layers and the attachments follow. */
  readonly body: Model | undefined;
  readonly bodyScale: number;
  readonly coats: readonly Coat[];
  readonly attachments: readonly Attachment[];
  /** Of its hitbox, in blocks. */
  readonly height: number;
}
