import { ADMIN_COMMANDS } from './names.ts';

export const OPERATOR_LEVEL = 2;
export const OWNER_LEVEL = 4;
const OPEN_TO_ALL = ['help', 'list', 'me', 'skin', 'msg', 'tell', 'w', 'teammsg', 'tm', 'trigger'];

/** The permission level that a command needs. */
export function levelOf(name: string): number {
  if (ADMIN_COMMANDS.includes(name)) return OPERATOR_LEVEL + 1;
  return OPEN_TO_ALL.includes(name) ? 0 : OPERATOR_LEVEL;
}
