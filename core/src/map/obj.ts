import { counted } from '../problems/index.ts'
import { damagedMap, type Importer } from './map-mesh.ts'
import { MeshBuilder } from './mesh-builder.ts'
import { TextScanner } from './text-scanner.ts'

/** Wavefront OBJ. Only `v` and `f` lines matter to a navmesh, so materials are never looked for. */
export const objImporter: Importer = {
  extensions: ['obj'],
  read({ path, bytes }) {
    const text = new TextScanner(bytes)
    const mesh = new MeshBuilder()
    const fault = (message: string, line = text.line): Error => damagedMap(path, message, line)
    /** Faces that name a vertex further down the file. */
    const early: { corners: number[]; line: number }[] = []

    function readCoordinate(): number {
      if (!text.hasWord()) throw fault('This vertex has fewer than three coordinates.')
      const value = text.readNumber()
      if (!Number.isFinite(value)) throw fault(`The coordinate "${text.word}" is not a finite number.`)
      return value
    }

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
      if (corners.length < 3) throw fault('This face has fewer than three corners.')
      if (isEarly) early.push({ corners, line: text.line })
      else mesh.addPolygon(corners)
    }

    do {
      const keyword = text.hasWord() ? text.readLetter() : undefined
      if (keyword === 'v') mesh.addVertex(readCoordinate(), readCoordinate(), readCoordinate())
      else if (keyword === 'f') readFace()
    } while (text.nextLine())

    for (const { corners, line } of early) {
      const missing = corners.find((corner) => corner >= mesh.vertexCount)
      if (missing !== undefined) {
        const available = counted(mesh.vertexCount, 'vertex', 'vertices')
        throw fault(`This face uses vertex ${missing + 1}, and the file has ${available}.`, line)
      }
      mesh.addPolygon(corners)
    }
    return mesh.build()
  },
}
