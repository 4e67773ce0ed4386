import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the launchers keep their files, unless the user has moved them. */
export function launcherRoots(platform: string = process.platform, home = homedir(), env = process.env): string[] {
  const data =
    {
      win32: env.APPDATA || join(home, 'AppData', 'Roaming'),
      darwin: join(home, 'Library', 'Application Support'),
    }[platform] ??
    (env.XDG_DATA_HOME || join(home, '.local', 'share'));
  const official = { win32: join(data, '.minecraft'), darwin: join(data, 'minecraft') }[platform];
  const flatpak = (id: string, ...rest: string[]): string => join(home, '.var', 'app', id, ...rest);
  return [
    official ?? join(home, '.minecraft'),
    ...['PrismLauncher', 'multimc', 'ModrinthApp', 'com.modrinth.theseus'].map((name) => join(data, name)),
    join(home, platform === 'win32' ? '' : 'Documents', 'curseforge', 'minecraft'),
    // MultiMC keeps its files beside the program, wherever that was unpacked.
    join(home, 'MultiMC'),
    ...(platform === 'darwin' ? ['/Applications/MultiMC.app/Data'] : []),
    ...(official
      ? []
      : [
          flatpak('org.prismlauncher.PrismLauncher', 'data', 'PrismLauncher'),
          flatpak('com.modrinth.ModrinthApp', 'data', 'ModrinthApp'),
        ]),
  ];
}
