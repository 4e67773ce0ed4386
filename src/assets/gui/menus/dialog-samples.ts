import type { Json } from '../../../core/json.ts';

const exit_action = { label: 'Leave' };

const notice: Json = {
  type: 'notice',
  title: 'A notice',
  body: [
    { type: 'plain_message', contents: 'Data packs describe screens like this one, and /dialog shows them.' },
    {
      type: 'item',
      item: { id: 'shears', components: { 'minecraft:damage': 100 } },
      description: { contents: 'Well used', width: 70 },
    },
  ],
};

const confirmation: Json = {
  type: 'confirmation',
  title: 'Order a coat?',
  inputs: [
    { type: 'text', key: 'name', label: 'Name', initial: 'Robin' },
    { type: 'boolean', key: 'lined', label: 'With a lining', initial: true },
    { type: 'single_option', key: 'cloth', label: 'Cloth', options: ['wool', 'linen'] },
    { type: 'number_range', key: 'buttons', label: 'Buttons', start: 2, end: 10, step: 1 },
  ],
  yes: {
    label: 'Order',
    action: { type: 'dynamic/run_command', template: 'me orders $(cloth) with $(buttons) buttons for $(name)' },
  },
  no: exit_action,
};

const multi_action: Json = {
  type: 'multi_action',
  title: 'Set the time',
  actions: ['day', 'noon', 'midnight'].map((time) => ({
    label: time,
    action: { type: 'run_command', command: `time set ${time}` },
  })),
  exit_action,
};

/** One of each type. */
export const DIALOG_SAMPLES = {
  notice,
  confirmation,
  multi_action,
  dialog_list: { type: 'dialog_list', title: 'Dialogs', dialogs: [notice, confirmation, multi_action], columns: 1 },
  server_links: {
    type: 'server_links',
    title: 'Links',
    body: { type: 'plain_message', contents: 'This server has none.' },
    exit_action,
  },
} satisfies Record<string, Json>;
