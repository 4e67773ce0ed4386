/** On the pack screen, as a user would. `look` runs while that is open. */
export async function deletePack({ page }, name, look = async () => {}) {
  await page.getByRole('button', { name: 'Packs', exact: true }).press('Enter');
  await look();
  await page.getByRole('button', { name: `Delete ${name}`, exact: true }).press('Enter');
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter');
}
