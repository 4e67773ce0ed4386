import type { JSX } from 'preact';
import { STYLE_FLAGS, type TextComponent } from '../../core/text/component.ts';
import { flattenText } from '../../core/text/runs.ts';
import { useStrings } from '../context.ts';

export function RichText({ text }: { text: TextComponent }): JSX.Element {
  const runs = flattenText(text, useStrings());
  return (
    <span class="rich-text">
      {runs.map((run, index) => (
        <span key={index} class={STYLE_FLAGS.filter((flag) => run[flag]).join(' ')} style={{ color: run.color }}>
          {run.text}
        </span>
      ))}
    </span>
  );
}
