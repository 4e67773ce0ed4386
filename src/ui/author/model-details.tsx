import type { JSX } from 'preact';
import { MISSING_SPRITE } from '../../assets/atlases/atlas.ts';
import { storyOf } from '../../assets/models/model-story.ts';
import type { Id } from '../../core/identifier.ts';
import { useTranslate } from '../context.ts';
import type { PanelProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { shortId } from './parts.tsx';
import { SpritePicture } from './sprite-picture.tsx';

/** A model's parents, and the sprites that it comes to. */
export function ModelDetails({ bench, assets, model }: PanelProps<'spriteFrame'> & { model: Id }): JSX.Element {
  const t = useTranslate();
  const { snapshot, atlases } = assets;
  const { links, flaw, textures } = storyOf(assets, model);
  return (
    <>
      <h3 class="heading">{t('restitch.inspector.model')}</h3>
      <ol class="chain">
        {links.map(({ id, file }) => (
          <li key={id}>{file ? <FileCopies snapshot={snapshot} id={file} /> : <code>{shortId(id)}</code>}</li>
        ))}
      </ol>
      {flaw && <p class="fault">{t(`restitch.inspector.${flaw}`)}</p>}
      {textures.map(({ variables, sprite, atlas, file }) => (
        <div key={variables[0]} class="row texture-use">
          <SpritePicture
            bench={bench}
            atlas={atlases[atlas ?? 'minecraft:blocks']}
            id={(atlas && sprite) ?? MISSING_SPRITE}
            size={48}
          />
          <div>
            <code class="muted">{variables.map((name) => `#${name}`).join(' ')}</code>
            {file ? <FileCopies snapshot={snapshot} id={file} /> : <p class="fault">{t('restitch.inspector.unset')}</p>}
            {file && !atlas && snapshot.get(file) && <p class="fault">{t('restitch.inspector.no_atlas')}</p>}
          </div>
        </div>
      ))}
    </>
  );
}
