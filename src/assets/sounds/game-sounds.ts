import type { Id } from '../../core/identifier.ts';
import { GAME_SOUND_EVENTS, GAME_SOUND_FILES, type NameSpan } from './game-sound-names.ts';

/** Whether the launcher supplies it to the game of this resource format. A jar has neither sounds nor their events. */
type IsGames = (id: Id, format: number) => boolean;

export const isGameSoundFile = lookupIn(GAME_SOUND_FILES);
export const isGameSoundEvent = lookupIn(GAME_SOUND_EVENTS);

function lookupIn(spans: readonly NameSpan[]): IsGames {
  let byId: Map<Id, NameSpan> | undefined;
  return (id, format) => {
    byId ??= new Map(spans.flatMap((span) => idsIn(span[2]).map((each) => [each, span] as const)));
    const span = byId.get(id);
    return span !== undefined && format >= span[0] && format < span[1];
  };
}

function idsIn(names: string): Id[] {
  const ids: Id[] = [];
  let start = 'minecraft:';
  for (const word of names.split(/\s+/)) {
    const [stem, count] = word.split('*');
    if (/[./]$/.test(word)) start = `minecraft:${word}`;
    else if (count === undefined) ids.push(start + word);
    else for (let number = 1; number <= Number(count); number++) ids.push(start + stem + number);
  }
  return ids;
}
