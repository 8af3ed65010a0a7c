import { counted } from '../problems/index.ts'
import { UNITS_PER_YARD } from '../space/index.ts'
import { damagedMap, headOf, type Importer, type MapHints } from './map-mesh.ts'
import { MeshBuilder } from './mesh-builder.ts'
import { TextScanner } from './text-scanner.ts'

/** Wavefront OBJ. Materials do not matter to a navmesh, so they are never looked for. */
export const objImporter: Importer = {
  kind: 'an OBJ file',
  signature: /^(v\s+[-+.\d]|mtllib\s)/m,
  extensions: ['obj'],
  read({ path, bytes }) {
    const text = new TextScanner(bytes)
    const mesh = new MeshBuilder()
    const fault = (message: string, line = text.line): Error => damagedMap(path, message, line)
    /** Faces that name a vertex further down the file. */
    const early: { corners: number[]; line: number; name: string }[] = []
    let [object, name] = ['', '']

    function readFace(): void {
      const corners: number[] = []
      let isEarly = false
      while (text.hasWord()) {
        const number = text.readLeadingInteger()
        const corner = number < 0 ? mesh.vertexCount + number : number - 1
        if (!(corner >= 0)) throw fault(`"${text.word}" is not the number of a vertex. They count from 1.`)
        isEarly ||= corner >= mesh.vertexCount
        corners.push(corner)
      }
      if (isEarly) early.push({ corners, line: text.line, name })
      else mesh.addPolygon(corners)
    }

    do {
      const keyword = text.hasWord() ? text.readLetter() : undefined
      if (keyword === 'v') mesh.addVertex(text.readCoordinate(), text.readCoordinate(), text.readCoordinate())
      else if (keyword === 'f') readFace()
      else if (keyword === 'o') mesh.startObject((name = object = text.readRest()))
      else if (keyword === 'g') mesh.startObject((name = groupName(object, text.readRest())))
    } while (text.nextLine())

    for (const { corners, line, name } of early) {
      const missing = corners.find((corner) => corner >= mesh.vertexCount)
      if (missing !== undefined) {
        const available = counted(mesh.vertexCount, 'vertex', 'vertices')
        throw fault(`This face uses vertex ${missing + 1}, and the file has ${available}.`, line)
      }
      mesh.startObject(name)
      mesh.addPolygon(corners)
    }
    return { ...mesh.build(), hints: hintsOf(headOf(bytes)) }
  },
}

const groupName = (object: string, group: string): string =>
  [...new Set([object, group])].filter(Boolean).join('/')

const UNIT_NAMES = { centimeters: 'cm', meters: 'm', feet: 'ft', inches: 'in', yards: 'yd' } as const

/** OBJ has no unit, but Maya and SketchUp name theirs in a comment. */
function hintsOf(head: string): MapHints {
  const stated = /^#.*(?:file uses|units =) (\w+)/im.exec(head)?.[1]?.toLowerCase()
  const unit = Object.entries(UNIT_NAMES).find(([name]) => name === stated)
  if (!unit) return {}
  return {
    unitsPerYard: { value: UNITS_PER_YARD[unit[1]], reason: `A comment in the file says ${unit[0]}.` },
  }
}
