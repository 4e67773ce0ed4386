import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useModel } from '../../context.ts';
import { GuiText } from './gui-text.tsx';

/** One of the packs' splashes, picked anew at each visit to the title screen. */
export function Splash(): JSX.Element {
  const splashes = useModel('splashes');
  const [pick] = useState(Math.random);
  const text = splashes[Math.floor(pick * splashes.length)] ?? '';
  return (
    <div class="splash">
      <GuiText text={text} color="#ffff00" wrap={300} />
    </div>
  );
}
