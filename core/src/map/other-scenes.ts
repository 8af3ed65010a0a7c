import type { Problem } from '../problems/index.ts'
import type { MapMesh } from './map-mesh.ts'

/** For a map whose scene nobody chose: what else its file holds, if anything. */
export function otherScenesWarning(file: string, { scenes }: MapMesh): Problem | undefined {
  const others = scenes?.names.filter((name) => name !== scenes.chosen).map((name) => `"${name}"`) ?? []
  if (!scenes || others.length === 0) return undefined
  return {
    code: 'other-scenes',
    severity: 'warning',
    file,
    message: `Only the scene "${scenes.chosen}" is read. The file also has ${others.join(', ')}.`,
    remedy: 'To choose, set the map\'s "scene" in drover.json, or give --scene NAME to drover new.',
  }
}
