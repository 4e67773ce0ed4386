import { messageOf } from '../../core/problem.ts';
import type { Outcome } from '../../protocol/messages.ts';
import type { Game } from '../game.ts';
import type { Attempt } from './undo-log.ts';

/** Saves a game, and tells its players when that fails. */
export class Saver {
  readonly #game: Game;
  readonly #refusesUnsaved: boolean;
  #trouble: string | undefined;

  /** With `refusesUnsaved`, an action that cannot be saved is taken back. Without, it waits for the next save. */
  constructor(game: Game, refusesUnsaved: boolean) {
    this.#game = game;
    this.#refusesUnsaved = refusesUnsaved;
  }

  /** Why the last write failed, if it did. */
  get trouble(): string | undefined {
    return this.#trouble;
  }

  /** Never rejects: the same cause is told once, and the next save tries again. */
  async save(): Promise<void> {
    const game = this.#game;
    const trouble = await game.save.flush().then(() => undefined, messageOf);
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    if (trouble !== undefined) {
      const consequence = this.#refusesUnsaved ? '. Changes are refused until it can be.' : '';
      game.broadcast({ type: 'notice', text: `The world could not be saved: ${trouble}${consequence}` });
    } else {
      game.broadcast({ type: 'chat', text: { text: 'The world is being saved again', color: 'green' } });
    }
  }

  /** Runs an action, then `publish`, and saves. Never rejects. */
  async settle(action: () => Promise<Outcome>, publish: () => void): Promise<Outcome> {
    const game = this.#game;
    const attempt: Attempt = {};
    const undoable = <Result>(work: () => Result): Result =>
      this.#refusesUnsaved ? game.save.undoLog.record(attempt, work) : work();
    const packsBefore = game.save.settings.packs;

    const failure = (error: unknown): Outcome => ({ ok: false, output: [`The server failed: ${messageOf(error)}`] });
    const outcome = await undoable(action).catch(failure);
    undoable(publish);
    await this.save();

    if (attempt.undone !== undefined) {
      publish();
      game.broadcast(game.timeMessage());
      return { ok: false, output: [`Refused, because the world cannot be saved: ${attempt.undone}`] };
    }
    // A load of data packs is not taken back.
    if (this.#trouble !== undefined && JSON.stringify(packsBefore) !== JSON.stringify(game.save.settings.packs)) {
      return { ok: false, output: [...outcome.output, `The choice of packs is not saved yet: ${this.#trouble}`] };
    }
    return outcome;
  }
}
