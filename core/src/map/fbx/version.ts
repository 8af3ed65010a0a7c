import { DroverError } from '../../problems/index.ts'

const OLDEST_VERSION = 6000

/** Older files are laid out in another way, and would seem damaged. 7400 stands for version 7.4. */
export function requireReadableVersion(version: number): void {
  if (version >= OLDEST_VERSION) return
  throw new DroverError({
    code: 'unsupported-map',
    message: `This is FBX ${(version / 1000).toFixed(1)}, and Drover reads versions 6 and 7.`,
    remedy: 'Export it again as FBX 2011 or later, or as glTF or OBJ.',
  })
}
