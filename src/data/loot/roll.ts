import { blockOf, type StateId } from '../../core/blocks/registry.ts';
import { pathOf } from '../../core/identifier.ts';
import { type ItemStack, stackOf } from '../../core/item-stack.ts';
import { nameIn } from '../../core/version-rules.ts';
import { membersOf } from '../id-set.ts';
import { Evaluation, type LootContext } from './context.ts';
import { modify } from './modify.ts';
import { numberOf, randomUpTo } from './numbers.ts';
import { passes } from './test-condition.ts';
import type { LootEntry, LootPool, LootTable } from './types.ts';

interface Candidate {
  readonly weight: number;
  stacks(): ItemStack[];
}

/** A stack may be larger than its item allows: whoever takes it splits it. */
export function rollLoot(table: LootTable, context: LootContext): ItemStack[] {
  return rollTable(table, new Evaluation(context)).filter(({ id, count }) => count > 0 && id !== 'minecraft:air');
}

/** What breaking a block gives. A block on a wall borrows the table of the standing one. */
export function blockDrops(state: StateId, context: LootContext): ItemStack[] {
  const path = blockOf(state).path.replace(/(^|_)wall_/, '$1');
  const [format] = context.data.grammar.version.formats.assets;
  const named = (name: string): LootTable | undefined => context.data.lootTables.get(`minecraft:blocks/${name}`);
  const table = named(pathOf(nameIn(format, `minecraft:${path}`))) ?? named(path);
  return table ? rollLoot(table, { ...context, block: state }) : [];
}

function rollTable(table: LootTable, run: Evaluation): ItemStack[] {
  return table.pools.flatMap((pool) => rollPool(pool, run)).map((stack) => modify(stack, table.modifier, run));
}

function rollPool(pool: LootPool, run: Evaluation): ItemStack[] {
  if (!passes(pool, run)) return [];
  const rolled: ItemStack[][] = [];
  for (let left = numberOf(pool.rolls, run, true); left > 0 && run.step(); left--) {
    const candidates = pool.entries.flatMap((entry) => candidatesOf(entry, run) ?? []);
    rolled.push(pick(candidates, run)?.stacks() ?? []);
  }
  return rolled.flat().map((stack) => modify(stack, pool.modifier, run));
}

function pick(candidates: readonly Candidate[], run: Evaluation): Candidate | undefined {
  const weighty = candidates.filter(({ weight }) => weight > 0);
  if (weighty.length <= 1) return weighty[0];
  let rest = randomUpTo(weighty.reduce((sum, { weight }) => sum + weight, 0) - 1, run);
  return weighty.find(({ weight }) => {
    rest -= weight;
    return rest < 0;
  });
}

/** Undefined if the entry does not pass. */
function candidatesOf(entry: LootEntry, run: Evaluation): Candidate[] | undefined {
  if (!passes(entry, run)) return undefined;
  const { data } = run.context;
  const candidate = (stacks: () => ItemStack[], weight = entry.weight): Candidate => ({
    weight,
    stacks: () => stacks().map((stack) => modify(stack, entry.modifier, run)),
  });
  switch (entry.type) {
    case 'item':
      return [candidate(() => [stackOf(entry.item)])];
    case 'empty':
    case 'not_run':
      return [candidate(() => [])];
    case 'tag': {
      const stacks = membersOf(data.tags, 'item', entry.items).map((id) => stackOf(id));
      return entry.expand ? stacks.map((stack) => candidate(() => [stack])) : [candidate(() => stacks)];
    }
    case 'loot_table': {
      const { table } = entry;
      const roll = (target: LootTable): ItemStack[] => rollTable(target, run);
      return [
        candidate(() => (typeof table === 'string' ? run.follow(data.lootTables, table, [], roll) : roll(table))),
      ];
    }
    default:
      return gather(entry.type, entry.children, run)?.map(({ stacks, weight }) => candidate(stacks, weight));
  }
}

function gather(type: string, children: readonly LootEntry[], run: Evaluation): Candidate[] | undefined {
  const gathered: Candidate[][] = [];
  for (const child of children) {
    const candidates = candidatesOf(child, run);
    if (candidates && type === 'alternatives') return candidates;
    if (candidates) gathered.push(candidates);
    else if (type === 'sequence') break;
  }
  return gathered.length === 0 && type !== 'group' ? undefined : gathered.flat();
}
