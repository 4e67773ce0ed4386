import { FaultError, type Problem, problemAt } from '../core/problem.ts';
import { sniffOtherImage } from '../formats/other-images.ts';
import { pngSize } from '../formats/png/png.ts';
import { pixelChunks } from '../formats/png/png-chunks.ts';
import type { PackFile, PackFiles } from './pack-files.ts';
import { unpackFile } from './unpack-file.ts';

const ICON = 'pack.png';

/** A pack is loaded at every reload, and its icon may be large. */
const verdicts = new WeakMap<PackFile, { readonly message?: string; readonly isOtherFormat?: boolean }>();

/** By its header and chunks. The pixels are not decoded. */
export async function iconProblems(pack: string, files: PackFiles, pngOnly: boolean): Promise<Problem[]> {
  const icon = files.files.get(ICON);
  if (!icon) return [];
  const verdict = verdicts.get(icon) ?? (await judgeIcon(files));
  verdicts.set(icon, verdict);
  if (!verdict.message || (verdict.isOtherFormat && !pngOnly)) return [];
  const message = `${verdict.message} The pack loads, with the default icon.`;
  return [problemAt({ pack, path: ICON }, { severity: 'warning', code: 'pack/icon', message })];
}

async function judgeIcon(files: PackFiles): Promise<{ message?: string; isOtherFormat?: boolean }> {
  const [raw] = await files.read([ICON]);
  let bytes: Uint8Array | undefined;
  try {
    bytes = unpackFile(raw);
    pngSize(bytes);
    pixelChunks(bytes);
    return {};
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { message: error.message, isOtherFormat: bytes && sniffOtherImage(bytes) !== undefined };
  }
}
