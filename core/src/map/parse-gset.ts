import type { Vec3 } from '../space/index.ts'
import {
  SETTINGS,
  type GsetContents,
  type GsetLink,
  type GsetSettings,
  type GsetVolume,
  type NamedSettings,
} from './gset-contents.ts'
import { TextScanner } from './text-scanner.ts'

export function parseGset(bytes: Uint8Array): GsetContents {
  const text = new TextScanner(bytes)
  const links: GsetLink[] = []
  const volumes: GsetVolume[] = []
  let meshPath = ''
  let settings: GsetSettings | undefined

  function number(): number {
    if (!text.hasWord()) throw text.fault('This record has too few numbers.')
    return text.readCoordinate()
  }
  const point = (): Vec3 => [number(), number(), number()]

  function readSettings(): GsetSettings {
    const named = Object.fromEntries(SETTINGS.map((name) => [name, number()])) as NamedSettings
    return text.hasWord() ? { ...named, bounds: [point(), point()], tileCells: number() } : named
  }

  function readVolume(): GsetVolume {
    const [count, area, low, high] = [number(), number(), number(), number()]
    if (count < 3) throw text.fault('This volume has fewer than three corners.')
    const corners: Vec3[] = []
    while (corners.length < count) {
      if (!text.nextLine()) throw text.fault('The file is cut short within a volume.')
      if (text.hasWord()) corners.push(point())
    }
    return { area, low, high, corners }
  }

  do {
    if (!text.hasWord()) continue
    const record = text.readLetter()
    if (record === 'f') meshPath = text.readRest()
    else if (record === 's') settings = readSettings()
    else if (record === 'v') volumes.push(readVolume())
    else if (record === 'c')
      links.push({ from: point(), to: point(), radius: number(), twoWay: number() !== 0, area: number() })
    else throw text.fault(`"${text.word}" is not a record of a .gset, which has f, s, c and v.`)
  } while (text.nextLine())

  if (!meshPath) throw text.fault('It names no mesh: there is no "f" line.')
  return { meshPath, settings, links, volumes }
}
