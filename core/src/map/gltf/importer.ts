import { DroverError, messageOf } from '../../problems/index.ts'
import { UNITS_PER_YARD } from '../../space/index.ts'
import { damagedMap, type Importer, type MapHints } from '../map-mesh.ts'

const HINTS: MapHints = {
  unitsPerYard: { value: UNITS_PER_YARD.m, reason: 'glTF is defined in metres.' },
  up: { value: 'y', reason: 'glTF is defined with Y up.' },
}

export const gltfImporter: Importer = {
  kind: 'a glTF file',
  signature: /^(glTF|\s*\{[^]*"(asset|accessors)")/,
  extensions: ['glb', 'gltf'],
  async read(source) {
    // Its libraries are large, and would slow every start.
    const { flatten } = await import('./flatten.ts')
    try {
      return { ...(await flatten(source)), hints: HINTS }
    } catch (error) {
      if (error instanceof DroverError) throw error
      throw damagedMap(source.path, `This glTF cannot be read (${messageOf(error)}).`)
    }
  },
}
