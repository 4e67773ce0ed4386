import { compareText, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Blame } from './findings.ts';
import { type Link, traceTexture } from './model-chain.ts';

/** One model's meeting with a texture that it cannot show. */
export interface LostTexture {
  readonly blame: Blame;
  readonly links: readonly Link[];
}

/** A blockstate or an item definition. */
export type ModelUser = { readonly mentions: readonly { readonly model: Id }[] };
type Users = LayeredMap<ModelUser>;

export function isTraced({ code }: Blame): boolean {
  return code === 'model/missing-texture' || code === 'model/texture-outside-atlas';
}

/** Each fault once, with one way from a blockstate or an item to it: the first by name, whichever met it first. */
export async function tracedBlames(lost: readonly LostTexture[], blockstates: Users, items: Users): Promise<Blame[]> {
  if (lost.length === 0) return [];
  const usersOf = new Map(lost.map(({ links }) => [links[0].id, new Set<string>()]));
  for (const [kind, users] of Object.entries({ blockstate: blockstates, item: items })) {
    await forEachSliced(users, ([id, { mentions }]) => {
      for (const { model } of mentions) usersOf.get(model)?.add(`${kind} ${id}`);
    });
  }

  const faults = new Map<string, { blame: Blame; way: string; users: Set<string> }>();
  await forEachSliced(lost, ({ blame, links }) => {
    const users = [...(usersOf.get(links[0].id) ?? [])].sort(compareText);
    const way = [users[0], ...stepsTo(links, blame.file.id, String(blame.at?.[1]))].join(' → ');
    const key = `${blame.file.id} ${blame.at} ${blame.message}`;
    const fault = faults.get(key) ?? { blame, way, users: new Set() };
    if (compareText(way, fault.way) < 0) fault.way = way;
    for (const user of users) fault.users.add(user);
    faults.set(key, fault);
  });
  return [...faults.values()].map(({ blame, way, users: { size } }) => ({
    ...blame,
    message: `${blame.message} Used by ${way}${size > 1 ? `, and by ${size - 1} more` : ''}.`,
  }));
}

/** The models up to the last that takes part, then the variables from a face to `name`, which `setter` sets. */
function stepsTo(links: readonly Link[], setter: Id, name: string): string[] {
  const shaperAt = links.findIndex(({ model }) => model.geometry);
  const face = links[shaperAt]?.model.geometry?.slots.find((slot) => traceTexture(links, slot.name).name === name);
  const variables = [`#${face?.name ?? name}`];
  for (let at = face?.name ?? name; at !== name; at = variables[variables.length - 1].slice(1)) {
    variables.push(links.find(({ model }) => model.textures?.has(at))?.model.textures?.get(at) as string);
  }
  const setterAt = links.findIndex(({ file }) => file?.id === setter);
  const models = links.slice(0, Math.max(face ? shaperAt : 0, setterAt) + 1);
  return [...models.map(({ id }, at) => `${at === 0 ? 'model' : 'parent'} ${id}`), ...variables];
}
