import type { Rewrite, WorldStorage } from '../../protocol/world-storage.ts';

/** Keeps records as JSON text, and fails while `fault` is set. */
export class MemoryStorage implements WorldStorage {
  readonly texts = new Map<string, string>();
  fault: string | undefined;

  async readAll() {
    if (this.fault) throw new Error(this.fault);
    return new Map([...this.texts].map(([key, text]) => [key, JSON.parse(text)]));
  }

  async update(rewrites: ReadonlyMap<string, Rewrite>) {
    const stored = await this.readAll();
    const next = [...rewrites].map(([key, rewrite]) => [key, JSON.stringify(rewrite(stored.get(key)))]);
    for (const [key, text] of next) {
      if (text === undefined) this.texts.delete(key);
      else this.texts.set(key, text);
    }
  }
}
