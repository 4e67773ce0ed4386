// To build a git dependency, npm runs a second `npm install` in its clone. Under `--global` that one is global too: it
// sets aside the folder that the first is filling, and puts a link to the clone in its place. The clone is then
// deleted, and npm reports success with nothing installed. So this puts the folder back.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: inClone, npm_config_global, npm_config_location, npm_package_name: name } = process.env;

if (inClone && (npm_config_global === 'true' || npm_config_location === 'global')) {
  const root = execSync('npm root --global', { encoding: 'utf8' }).trim();
  const folder = join(root, name);
  if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(folder) === realpathSync('.')) {
    unlinkSync(folder);
    const setAside = readdirSync(root).find((entry) => new RegExp(`^\\.${name}-\\w{8}$`).test(entry));
    if (setAside) renameSync(join(root, setAside), folder);
    else mkdirSync(folder);
  }
}
