import type { JSX } from 'preact';
import type { RuleUse } from '../../assets/optifine/rule-use.ts';
import { describeLocation } from '../../core/problem.ts';
import { useTranslate } from '../context.ts';
import { shortId } from './parts.tsx';

/** The mods' rules that chose what is drawn. */
export function RuleUses({ uses }: { uses: readonly RuleUse[] }): JSX.Element | null {
  const t = useTranslate();
  if (uses.length === 0) return null;
  return (
    <>
      <h3 class="heading">{t('restitch.inspector.mod_rule')}</h3>
      {uses.map(({ file, line, rule, kind, number, image }, at) => (
        <div key={at} class="rule">
          <code>{t(`restitch.inspector.mod_${kind}`, rule, number, shortId(image))}</code>
          <code class="muted">{describeLocation({ ...file, line })}</code>
        </div>
      ))}
    </>
  );
}
