import type { Json } from '../core/item-stack.ts';
import { textComponentFault, withBooleanFlags } from '../core/text/component.ts';
import type { DataCursor } from './data-cursor.ts';

type Reader = (cursor: DataCursor) => unknown;

const MOST_WIDTH = 1024;

function readText(cursor: DataCursor): void {
  const fault = textComponentFault(withBooleanFlags(cursor.value));
  if (fault !== undefined) throw cursor.fault(`is no text component: ${fault}.`);
}

/** One, or a list of them. */
function each(cursor: DataCursor | undefined, read: Reader): void {
  if (Array.isArray(cursor?.value)) cursor.list(read);
  else cursor?.read(read);
}

function byType(cursor: DataCursor, readers: Readonly<Record<string, Reader>>): void {
  const type = cursor.at('type');
  readers[type.oneOf(Object.keys(readers), type.typeName())](cursor);
  cursor.given('width')?.integer(1, MOST_WIDTH);
}

/** An id, a #tag, or a dialog in its place. */
const readLink: Reader = (link) =>
  typeof link.value === 'string' ? link.id(link.value.replace(/^#/, '')) : readDialog(link);

const ACTIONS: Record<string, Reader> = {
  open_url: (action) => action.at('url').string(),
  run_command: (action) => action.at('command').string(),
  suggest_command: (action) => action.at('command').string(),
  change_page: (action) => action.at('page').integer(1),
  copy_to_clipboard: (action) => action.at('value').string(),
  show_dialog: (action) => readLink(action.at('dialog')),
  custom: (action) => action.at('id').id(),
  'dynamic/run_command': (action) => action.at('template').string(),
  'dynamic/custom': (action) => action.at('id').id(),
};

function readButton(button: DataCursor): void {
  readText(button.at('label'));
  button.given('tooltip')?.read(readText);
  button.given('width')?.integer(1, MOST_WIDTH);
  button.given('action')?.read((action) => byType(action, ACTIONS));
}

const BODIES: Record<string, Reader> = {
  plain_message: (body) => readText(body.at('contents')),
  item: (body) => (typeof body.at('item').value === 'string' ? body.at('item') : body.at('item').at('id')).id(),
};

const INPUTS: Record<string, Reader> = {
  text: (input) => input.given('initial')?.string(),
  boolean: (input) => input.given('initial')?.boolean(),
  single_option: (input) =>
    input
      .at('options')
      .filled()
      .list((option) => typeof option.value === 'string' || option.at('id').string()),
  number_range: (input) => [input.at('start').number(), input.at('end').number(), input.given('step')?.positive()],
};

function readInput(input: DataCursor): void {
  if (!/^\w+$/.test(input.at('key').string())) throw input.at('key').mismatch('made of letters, digits and _');
  readText(input.at('label'));
  byType(input, INPUTS);
}

const DIALOGS: Record<string, Reader> = {
  notice: (root) => root.given('action')?.read(readButton),
  confirmation: (root) => [root.at('yes'), root.at('no')].map(readButton),
  multi_action: (root) => root.at('actions').filled().list(readButton),
  dialog_list: (root) => each(root.at('dialogs'), readLink),
  server_links: (root) => root.given('button_width')?.integer(1, MOST_WIDTH),
};

/** Checks a dialog, and gives it as it is written. */
export function readDialog(root: DataCursor): Json {
  byType(root, DIALOGS);
  readText(root.at('title'));
  root.given('external_title')?.read(readText);
  each(root.given('body'), (body) => byType(body, BODIES));
  root.given('inputs')?.list(readInput);
  root.given('exit_action')?.read(readButton);
  root.given('columns')?.integer(1);
  root.given('after_action')?.oneOf(['close', 'none', 'wait_for_response']);
  return root.value as Json;
}
