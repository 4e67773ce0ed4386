import type { Piece, Skin } from '../../assets/entities/piece.ts';
import type { GlyphQuad } from '../../assets/fonts/text-quads.ts';
import type { RuleUse } from '../../assets/optifine/rule-use.ts';
import type { Subject } from '../../assets/sighting.ts';
import type { Mesh } from '../gl/mesh.ts';

/** What some quads were made from. */
export interface Source {
  readonly piece?: Piece;
  readonly skin?: Skin;
  readonly glyph?: GlyphQuad;
  readonly uses?: readonly RuleUse[];
}

export interface Note extends Source {
  readonly subject: Subject | undefined;
  /** It holds from this quad of its mesh until the next note's. */
  readonly first: number;
}

/** It exists only while a pixel is inspected. Whoever writes vertices then writes them again, and says what they are. */
export class Trace {
  /** Set by each layer, before it adds or draws a thing. */
  subject: Subject | undefined;
  readonly #notes = new Map<Mesh, Note[]>();

  note(mesh: Mesh, first: number, source: Source): void {
    const notes = this.#notes.get(mesh) ?? [];
    this.#notes.set(mesh, notes);
    notes.push({ ...source, first, subject: this.subject });
  }

  noteOn(mesh: Mesh, quad: number): Note | undefined {
    return this.#notes.get(mesh)?.findLast(({ first }) => first <= quad);
  }

  get notes(): Note[] {
    return [...this.#notes.values()].flat();
  }
}
