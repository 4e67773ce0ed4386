import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Atlas } from '../../assets/atlases/atlas.ts';
import type { Id } from '../../core/identifier.ts';
import { TICK_MS } from '../../world/physics.ts';
import type { Uses } from './bench.ts';
import { Pixels } from './parts.tsx';

interface SpritePictureProps extends Uses<'spriteFrame'> {
  readonly atlas: Atlas;
  readonly id: Id;
  readonly size: number;
  readonly level?: number;
}

export function SpritePicture({ bench, atlas, id, size, level = 0 }: SpritePictureProps): JSX.Element {
  const sprite = atlas.sprites.get(id);
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (!sprite?.animation) return;
    const timer = setInterval(() => setTick(Math.floor(performance.now() / TICK_MS)), TICK_MS);
    return () => clearInterval(timer);
  }, [sprite]);
  const image = useMemo(() => bench.spriteFrame(atlas, id, level, tick), [sprite, atlas.layout, level, tick]);
  return <Pixels image={image} size={size} />;
}
