import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GuiText } from './gui-text.tsx';
import type { GuiKit } from './state.ts';

/** One of the packs' splashes, picked anew at each visit to the title screen. */
export function Splash({ kit, splashes }: { kit: GuiKit; splashes: readonly string[] }): JSX.Element {
  const [pick] = useState(Math.random);
  const text = splashes[Math.floor(pick * splashes.length)] ?? '';
  return (
    <div class="splash">
      <GuiText kit={kit} text={text} color="#ffff00" wrap={300} />
    </div>
  );
}
