import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import type { Frame } from '../../render/stage.ts';
import type { MenuParts } from '../menu-requests.ts';
import type { Feature, Parts } from './feature.ts';

const BLUR = 'minecraft:blur';
/** The game's screens that a key opens. */
const KEYED = ['pause', 'advancements'] as const;

/** Opens the screens that are no containers, and does what they and clicked text ask. */
export function startMenus(parts: MenuParts & Parts<'launch'>): Feature {
  const { shell, screens, launch } = parts;
  const { play } = parts.view;
  const answers = (): Promise<typeof import('../menu-requests.ts')> => import('../menu-requests.ts');
  const show = (screen: GameScreen | undefined): void => void launch(screens.show(screen));
  const isOpen = (...names: string[]): boolean => names.includes(screens.open.get()?.name ?? '');

  shell.screenKeys.update((keys) => ({ ...keys, ...Object.fromEntries(KEYED.map((name) => [name, name])) }));
  shell.screen.subscribe((name) => KEYED.some((keyed) => keyed === name) && show({ name: String(name) }));
  play.on('screen', ({ name, state }) => show({ name, state }));
  play.on(
    'dialog',
    ({ dialog }) => (dialog || isOpen('dialog')) && show(dialog && { name: 'dialog', state: { dialog } }),
  );
  play.on('left', () => isOpen('dialog', 'sign', 'hanging_sign', 'book', 'map') && show(undefined));
  screens.request.subscribe((request) => request && launch(answers().then(({ answer }) => answer(request, parts))));

  let before: GameScreen | undefined;
  screens.open.subscribe((screen) => {
    const earlier = before;
    before = screen;
    if (!screen || screen.state === earlier?.state || !isOpen('options', 'sign', 'hanging_sign')) return;
    void launch(answers().then(({ keepEdits }) => keepEdits(screen, earlier, parts)));
  });

  return {
    frame: (frame): Frame =>
      frame.gui?.backdrop?.blurred ? { ...frame, postEffects: [...frame.postEffects, BLUR] } : frame,
  };
}
