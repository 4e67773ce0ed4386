import type { JSX } from 'preact';
import { isFromBase } from '../../assets/base-pack.ts';
import { BOX_GLYPH } from '../../assets/fonts/glyph.ts';
import type { GlyphQuad } from '../../assets/fonts/text-quads.ts';
import type { Sighting, UsedProgram } from '../../assets/sighting.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import { fileIdOf } from '../../core/identifier.ts';
import { useTranslate } from '../context.ts';
import type { StringKey, Translate } from '../notifier.ts';
import type { PanelProps } from './bench.ts';
import { DrawnFiles, type DrawnParts, SkinList } from './drawn-files.tsx';
import { FileCopies } from './file-copies.tsx';
import { ItemDetails, type ItemParts } from './item-details.tsx';
import { shortId } from './parts.tsx';
import { RuleUses } from './rule-uses.tsx';

export type SightingParts = DrawnParts | ItemParts;

const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, '0');

/** What it is, and where. */
function titleOf({ subject, skins, glyph, origins }: Sighting, t: Translate): [string, string?] {
  const word = (name: string): string => t(`restitch.inspector.kind.${name}` as StringKey);
  if (subject.kind === 'entity') return [shortId(subject.type), word('entity')];
  if (subject.kind === 'hand') return subject.item ? [shortId(subject.item.stack.id), word('hand')] : [word('arm')];
  if (subject.kind === 'scenery') return [word(subject.phase === 'hand' ? 'panorama' : subject.phase)];
  if (subject.kind === 'block') {
    // A barrier keeps the place of a mod's block.
    const name = stateName(subject.state);
    const modded = name.includes(':barrier') && origins.find((origin) => origin.kind === 'block')?.block;
    return [shortId(modded || name).replaceAll(',', ', '), t('restitch.inspector.kind.block', ...subject.at)];
  }
  const { element } = subject;
  const { left, top, right, bottom } = element.bounds;
  const place = t('restitch.inspector.place', ...[left, top, right - left, bottom - top].map((n) => +n.toFixed(2)));
  if (element.kind === 'fill') return [`${word('fill')} #${hex(element.colors[0] >>> 0, 8)}`, place];
  if (element.kind === 'figure') return [element.stack ? shortId(element.stack.id) : word('model'), place];
  if (element.kind === 'text') {
    const codePoint = glyph?.placed?.codePoint;
    return [codePoint === undefined || glyph?.cut ? word('text') : `${word('glyph')} U+${hex(codePoint, 4)}`];
  }
  const [skin] = skins;
  return [skin && 'sprite' in skin ? `${word('sprite')} ${shortId(skin.sprite)}` : word('sheet'), place];
}

export function SightingDetails(props: PanelProps<SightingParts> & { sighting: Sighting }): JSX.Element {
  const { bench, assets, sighting } = props;
  const { subject, skins, glyph, glyphs, pieces, origins, programs } = sighting;
  const fontFiles = new Set(
    glyphs.flatMap(({ placed, font, ink }) => (placed ? [ink.file ?? [], fileIdOf(font, 'font', '.json')].flat() : [])),
  );
  const t = useTranslate();
  const [title, place] = titleOf(sighting, t);
  const element = subject.kind === 'gui' ? subject.element : undefined;
  const icon = element?.kind === 'figure' && element.stack ? { stack: element.stack, pieces } : undefined;
  const item = subject.kind === 'hand' ? subject.item : icon;
  return (
    <details class="sighting" open={element?.kind !== 'fill'}>
      <summary>
        {title} {place && <span class="muted">{place}</span>}
      </summary>
      <div class="column">
        {glyph?.placed && !glyph.cut && <GlyphDetails bench={bench} assets={assets} glyph={glyph} />}
        <SkinList bench={bench} assets={assets} skins={skins} />
        <RuleUses uses={sighting.uses} />
        {item ? (
          <ItemDetails key={item.stack.id} bench={bench} assets={assets} stack={item.stack} drawn={[item]} isUntitled />
        ) : (
          <DrawnFiles bench={bench} assets={assets} origins={origins} pieces={pieces} named={skins} />
        )}
        {fontFiles.size > 0 && <h3 class="heading">{t('restitch.inspector.kind.text')}</h3>}
        {Array.from(fontFiles, (file) => (
          <FileCopies key={file} snapshot={assets.snapshot} id={file} />
        ))}
        <h3 class="heading">{t('restitch.inspector.shaders')}</h3>
        <Shaders programs={programs} />
      </div>
    </details>
  );
}

function GlyphDetails({ assets: { snapshot }, glyph }: PanelProps<never> & { glyph: GlyphQuad }): JSX.Element {
  const t = useTranslate();
  const { font, ink, placed: { codePoint = 0, advance = 0 } = {} } = glyph;
  return (
    <>
      <p>{t('restitch.inspector.glyph', String.fromCodePoint(codePoint), hex(codePoint, 4), shortId(font), advance)}</p>
      {ink === BOX_GLYPH.ink && <p class="fault">{t('restitch.inspector.no_glyph')}</p>}
      {ink.file && <FileCopies snapshot={snapshot} id={ink.file} />}
      <FileCopies snapshot={snapshot} id={fileIdOf(font, 'font', '.json')} />
    </>
  );
}

/** Each with the pack whose copy ran. The base's includes are many, and only counted. */
function Shaders({ programs }: { programs: readonly UsedProgram[] }): JSX.Element {
  const t = useTranslate();
  const files = [...new Map(programs.flatMap(({ files }) => files.map((file) => [file.id, file]))).values()];
  const namesOf = (some: typeof files): string =>
    some
      .map(({ id }) => shortId(id).replace(/^shaders\//, ''))
      .sort()
      .join(', ');
  return (
    <>
      {[...new Set(files.map(({ pack }) => pack))].map((pack) => {
        const own = files.filter((file) => file.pack === pack);
        const counted = own.filter((file) => isFromBase(file) && file.id.includes(':shaders/include/'));
        return (
          <div key={pack} class="file-copies shader-use">
            <code>{namesOf(own.filter((file) => !counted.includes(file)))}</code>
            {counted.length > 0 && (
              <span class="muted" title={namesOf(counted)}>
                {t('restitch.inspector.includes', counted.length)}
              </span>
            )}
            <span class="tag" data-tone="success">
              {t('restitch.copy.wins', pack)}
            </span>
          </div>
        );
      })}
    </>
  );
}
