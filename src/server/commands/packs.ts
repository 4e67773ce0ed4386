import { OWNER_LEVEL } from '../../commands/levels.ts';
import { describeProblem } from '../../core/problem.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { availablePacks } from '../../data/repository.ts';
import type { Outcome } from '../../protocol/messages.ts';
import { fail } from '../failure.ts';
import { listed, type Runners } from './context.ts';

/** A name that every file system takes as it is. */
const FOLDER_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[\w-]([\w .-]{0,62}[\w-])?$/i;

export const PACK_RUNNERS: Runners<'reload' | `datapack_${'list' | 'enable' | 'disable' | 'create'}`> = {
  reload: (_, { game }) => [0, game.packs.reload()],

  datapack_enable({ pack, packEnd, packSide: side, otherPack: other }, { game: { packs } }) {
    const position = side && other !== undefined ? { side, other } : packEnd;
    return [packs.running.length + 1, packs.enable(pack, position)];
  },
  datapack_disable: ({ pack }, { game: { packs } }) => [packs.running.length - 1, packs.disable(pack)],

  datapack_list({ packList }, { game: { packs } }) {
    const done = packs.inTurn(async ({ problems }): Promise<Outcome> => {
      const available = availablePacks(packs.repository, packs.selection).map(({ id }) => id);
      const held = packs.selection.enabled.filter((id) => !packs.running.includes(id));
      const enabled = [
        listed('Enabled data packs, lowest first', packs.running)[1],
        ...(held.length > 0 ? [listed('Held back by safe mode until /reload', held)[1]] : []),
      ];
      const output = [
        ...(packList === 'available' ? [] : enabled),
        ...(packList === 'enabled'
          ? []
          : [listed('Available data packs', available)[1], ...problems.map(describeProblem)]),
      ];
      return { ok: true, output };
    });
    return [packs.running.length, done];
  },

  datapack_create({ name, text: description }, { game: { packs }, permission }) {
    if (permission < OWNER_LEVEL) fail(`Making a pack needs permission level ${OWNER_LEVEL}`);
    if (!FOLDER_NAME.test(name)) fail(`'${name}' cannot name a folder: use letters, digits, _ and -`);
    const done = packs.inTurn(async ({ version = LATEST_VERSION, problems }, source): Promise<Outcome> => {
      const id = `file/${name}`;
      const taken = [...packs.repository.keys(), ...problems.map(({ pack }) => pack)];
      if (taken.some((each) => each.toLowerCase() === id.toLowerCase()))
        return { ok: false, output: [`There is a pack ${id} already`] };
      if (!source.create) return { ok: false, output: ['This server cannot make packs'] };
      const format = version.formats.data;
      const metadata = { pack: { description, min_format: format, max_format: format } };
      await source.create(name, { 'pack.mcmeta': `${JSON.stringify(metadata, undefined, 2)}\n` });
      return { ok: true, output: [`Made the empty pack ${id}`] };
    });
    return [1, done];
  },
};
