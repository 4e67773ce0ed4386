import { dialectOf, type VersionRules } from '../../core/version-rules.ts';
import type { Parsed } from '../../reload/json-folder.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { type EquipmentAsset, parseEquipment } from './asset.ts';

export const equipmentTasks = {
  parseEquipment: (jobs: readonly LoadedJob<VersionRules>[]): Parsed<EquipmentAsset>[] =>
    jobs.map(({ files: [file], params: rules }) =>
      orFault(() => ({ value: parseEquipment(readJson(file, dialectOf('other', rules)), rules.paletteFolder) })),
    ),
};
