import { compareText, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Blame } from './findings.ts';
import type { SlotUse } from './model.ts';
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
  const askers = new Map<readonly Link[], Askers>();
  const met = new Set<string>();
  await forEachSliced(lost, ({ blame, links }) => {
    const key = `${blame.file.id} ${blame.at} ${blame.message}`;
    // Many faces of one model may lead to the same fault.
    const meeting = `${links[0].id} ${key}`;
    if (met.has(meeting)) return;
    met.add(meeting);
    if (!askers.has(links)) askers.set(links, askersIn(links));
    const name = String(blame.at?.[1]);
    const users = [...(usersOf.get(links[0].id) ?? [])].sort(compareText);
    const way = [users[0], ...stepsTo(links, blame.file.id, name, askers.get(links)?.get(name))].join(' → ');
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

/** By the variable that holds a sprite: the first face's variable that leads to it. */
type Askers = ReadonlyMap<string | undefined, SlotUse>;

function askersIn(links: readonly Link[]): Askers {
  const slots = links.find(({ model }) => model.geometry)?.model.geometry?.slots ?? [];
  return new Map(slots.toReversed().map((slot) => [traceTexture(links, slot.name).name, slot]));
}

/** The models up to the last that takes part, then the variables from a face to `name`, which `setter` sets. */
function stepsTo(links: readonly Link[], setter: Id, name: string, face: SlotUse | undefined): string[] {
  const shaperAt = links.findIndex(({ model }) => model.geometry);
  const variables = [`#${face?.name ?? name}`];
  for (let at = face?.name ?? name; at !== name; at = variables[variables.length - 1].slice(1)) {
    variables.push(links.find(({ model }) => model.textures?.has(at))?.model.textures?.get(at) as string);
  }
  const setterAt = links.findIndex(({ file }) => file?.id === setter);
  const models = links.slice(0, Math.max(face ? shaperAt : 0, setterAt) + 1);
  return [...models.map(({ id }, at) => `${at === 0 ? 'model' : 'parent'} ${id}`), ...variables];
}
