import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { jarFiles, mcmeta, stonePack, writeZip } from './support/packs.ts';

test("the welcome card says where the jar is, and offers the kept one of a pack's version", async ({
  blank,
  site,
  page,
  temp,
}) => {
  await page.setViewportSize({ width: 800, height: 640 });
  const game = await blank.open(site, { ...QUICK_OPTIONS, hintSeen: false });
  const card = page.getByRole('region', { name: 'Welcome to Restitch' });
  await expect(card).toContainText(/minecraft.versions/);
  const metadata = mcmeta({ pack: { description: '', min_format: 88, max_format: 88 } });
  await game.drop(writeZip(temp('older.zip'), stonePack('#ff0000', { 'pack.mcmeta': metadata })));
  await expect(card.getByRole('status')).toContainText('older.zip was made for 26.2, but the base is 26.3');
  await game.drop(writeZip(temp('26.2.jar'), jarFiles({ id: '26.2', resource: 88 })));
  await expect(card.getByRole('status')).toHaveCount(0);
  await game.drop(writeZip(temp('26.3.jar'), jarFiles()));
  await card.getByRole('button', { name: 'Use 26.2.jar as the base' }).click();
  await expect(card.getByRole('status')).toHaveCount(0);
});
