import type { Fault } from '../../core/problem.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { type BlockRules, type Blockstate, NO_VARIANT, type StateSpace } from './blockstate.ts';
import type { BlockstateFile, WrittenChoice } from './parse-blockstate.ts';

type Copy = BlockstateFile | { readonly fault: Fault };

/** Combines a block's files, bottom first: each state goes to the highest file that defines it. */
export function mergeBlockstates(block: StateSpace, copies: readonly Copy[], rules: VersionRules): Blockstate {
  const variantOfState = new Array<number>(block.stateCount).fill(NO_VARIANT);
  const variants = new Map<WrittenChoice, number>();
  const mentions: Blockstate['mentions'][number][] = [];
  let multipart: BlockstateFile['multipart'];
  let open = block.stateCount;
  const firstBad = rules.keepsHigherBlockstates ? -1 : copies.findIndex(hasBadField);
  const counted = firstBad < 0 ? copies : copies.slice(0, firstBad);
  const spoilt =
    (firstBad >= 0 && !rules.keepsLowerBlockstates) ||
    counted.some((file) => 'spoilsBlock' in file && file.spoilsBlock);

  for (let copy = counted.length - 1; copy >= 0 && open > 0 && !spoilt; copy--) {
    const file = copies[copy];
    if ('fault' in file) continue;
    const mentioned = new Set<string>();
    const mention = ({ choice, places }: WrittenChoice): void => {
      places.forEach(({ path }, at) => {
        const { model } = choice[at];
        if (mentioned.has(model)) return;
        mentioned.add(model);
        mentions.push({ model, copy, at: path });
      });
    };
    for (let state = 0; state < file.variants.length; state++) {
      const written = file.variants[state];
      if (!written || variantOfState[state] !== NO_VARIANT) continue;
      let variant = variants.get(written);
      if (variant === undefined) {
        variant = variants.size;
        variants.set(written, variant);
        mention(written);
      }
      variantOfState[state] = variant;
      open--;
    }
    if (file.multipart && open > 0) {
      multipart = file.multipart;
      for (const { apply } of multipart) mention(apply);
      open = 0;
    }
  }

  const merged: BlockRules = {
    variants: [...variants.keys()].map(({ choice }) => choice),
    variantOfState,
    multipart: multipart?.map(({ when, apply }) => ({ when, apply: apply.choice })),
  };
  const faults = copies.flatMap((file, copy) =>
    faultsOf(file, open > 0 && !spoilt, rules).map((fault) => ({ copy, fault })),
  );
  if (open > 0 && !faults.some(({ fault }) => fault.severity === 'error')) {
    faults.push({ copy: copies.length - 1, fault: uncovered(block, variantOfState.indexOf(NO_VARIANT), open) });
  }
  return { packed: JSON.stringify(merged), mentions, faults };
}

function hasBadField(file: Copy): boolean {
  return 'fault' in file && file.fault.code === 'blockstate/invalid';
}

function reachOf(file: Copy, rules: VersionRules): string {
  if (rules.keepsHigherBlockstates || !hasBadField(file)) return 'The game skips this file.';
  if (rules.keepsLowerBlockstates) return 'The game skips this file, and those of higher packs for the block.';
  return 'Every state of the block is the missing cube, whatever other packs say.';
}

/** A variant that was skipped or cut short is an error once it leaves a state without a model. */
function faultsOf(file: Copy, statesAreOpen: boolean, rules: VersionRules): readonly Fault[] {
  if ('fault' in file) return [{ ...file.fault, message: `${file.fault.message} ${reachOf(file, rules)}` }];
  if (!statesAreOpen) return file.faults;
  const result = 'States that are left without a model are the missing cube.';
  return file.faults.map((fault) =>
    fault.code === 'blockstate/z-ignored'
      ? fault
      : { ...fault, severity: 'error', message: `${fault.message} ${result}` },
  );
}

function uncovered({ path, properties }: StateSpace, state: number, count: number): Fault {
  const pairs = properties.map(
    ({ name, values, stride }) => `${name}=${values[Math.floor(state / stride) % values.length]}`,
  );
  const others = count > 1 ? ` or ${count - 1} more of its states` : '';
  const message = `No variant covers ${path}[${pairs.join(',')}]${others}, so the missing cube is drawn. Add the variants.`;
  return { severity: 'error', code: 'blockstate/uncovered-states', line: 1, message };
}
