import { passesText, type TextFilter } from './conditions.ts';

/** A text that passes, if its pattern is simple enough to read one off. */
export function sampleText(filter: TextFilter): string | undefined {
  const body = filter.source.replace(/^i?(pattern|regex):/, '');
  const ofPattern = body.replaceAll('*', '').replaceAll('?', 'x');
  const ofRegex = body
    .replace(/\((?:\?:)?([^|()]*)[^()]*\)/g, '$1')
    .replace(/\|.*/, '')
    .replace(/\[(.)[^\]]*\]/g, '$1')
    .replace(/\\s/g, ' ')
    .replace(/\\[dw]/g, '1')
    .replace(/\.\*|[\\^$*+?]/g, '');
  return [body, ofPattern, ofRegex].toSorted((a, b) => a.length - b.length).find((text) => passesText(filter, text));
}
