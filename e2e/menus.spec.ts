import { expect, test } from './support/fixtures.ts';

test.use({ flat: true });

test('links in chat, a dialog, a book and the menus work by keyboard and by mouse', async ({ game, site }) => {
  const { page } = game;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const log = page.getByRole('log', { name: 'Chat' });
  const link = (text, click, more) => ({ text, click_event: click, ...more });
  const links = [
    '',
    link('site ', { action: 'open_url', url: `${site}` }, { hover_event: { action: 'show_text', value: 'Ours' } }),
    link('mail ', { action: 'open_url', url: 'mailto:nobody' }),
    link('run ', { action: 'run_command', command: '/me clicked' }),
    link('draft', { action: 'suggest_command', command: '/time set ' }),
  ];
  await game.run(`/tellraw @s ${JSON.stringify(links)}`);
  await page.evaluate(() => {
    window.opened = [];
    window.open = (url) => window.opened.push(url);
  });
  await page.keyboard.press('t');
  await button('site').hover();
  await expect(page.getByRole('tooltip')).toHaveText('Ours');
  for (const answer of ['Not now', 'Open it']) {
    await button('site').click();
    expect(await page.evaluate(() => window.opened)).toEqual([]);
    await button(answer).click();
  }
  await button('mail').click();
  await expect(page.locator('.toasts')).toContainText('Only http and https');
  expect(await page.evaluate(() => window.opened)).toEqual([new URL(site).href]);
  await page.locator('.toasts').getByRole('button').click();
  await button('run').press('Enter');
  await expect(log).toContainText('clicked');
  await button('draft').press('Enter');
  await expect(page.getByRole('textbox')).toHaveValue('/time set ');
  await page.keyboard.press('Escape');

  const yes = { label: 'Send', action: { type: 'dynamic/run_command', template: 'me wrote $(name)' } };
  const no = { label: 'Leave', action: { type: 'run_command', command: 'me left' } };
  const dialog = {
    type: 'confirmation',
    title: 'Ask',
    inputs: [{ type: 'text', key: 'name', label: 'Name' }],
    yes,
    no,
  };
  await game.run(`/dialog show @s ${JSON.stringify(dialog)}`);
  await page.getByRole('textbox', { name: 'Name' }).fill('Robin');
  await game.idle();
  await button('Send').click();
  await expect(log).toContainText('wrote Robin');
  await game.run(`/dialog show @s ${JSON.stringify(dialog)}`);
  await button('Send').press('Escape');
  await expect(log).toContainText('left');

  await page.keyboard.press('u');
  await button('Advancements').click();
  await expect(page.getByRole('button', { name: /Lamplighter/ })).toBeAttached();
  await page.keyboard.press('Escape');
  await page.keyboard.press('u');
  await page.getByRole('dialog').getByRole('button', { name: 'Options' }).press('Enter');
  await page.getByRole('slider', { name: /Field of view: 70/ }).press('ArrowRight');
  await expect.poll(async () => (await game.stored()).options.fieldOfView).toBe(71);
  await page.keyboard.press('Escape');
  await page.keyboard.press('u');
  await button('To the title screen').press('Enter');
  await game.nextReload(() => button('Enter the world').press('Enter'));
  await expect(page.locator('.title-screen')).toHaveCount(0);
});

test('what is typed on a sign is kept, and a held book opens', async ({ game }) => {
  const { page } = game;
  await game.run(
    '/tp @s 0.5 100 0.5 0 90',
    '/setblock 0 98 0 stone',
    '/setblock 0 99 0 glass',
    '/setblock 0 100 0 oak_sign',
  );
  await page.mouse.click(440, 200);
  await page.waitForFunction(() => document.pointerLockElement);
  async function use() {
    await game.run('/tp @s 0.5 100 0.5 0 90');
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
  }
  await use();
  await expect(page.getByRole('textbox', { name: 'Line 1' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type('Hello');
  await expect(page.getByRole('textbox', { name: 'Line 2' })).toHaveValue('Hello');
  await game.idle();
  await page.getByRole('button', { name: 'Done' }).press('Enter');
  expect((await game.call('command', '/data get block 0 100 0')).output.join()).toContain('"Hello"');

  await game.run(
    '/setblock 0 100 0 air',
    '/item replace entity @s weapon.mainhand with written_book[written_book_content={title:"t",author:"a",pages:["One","Two"]}]',
  );
  await page.waitForFunction(() => document.pointerLockElement);
  await use();
  await page.getByRole('button', { name: 'Page after' }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Two');
});
