import type { MapMesh, Reasoned } from '../map/index.ts'
import { figure } from '../problems/index.ts'
import type { UpAxis } from '../project/index.ts'
import { cross, subtract, UNITS_PER_YARD, vertexAt, type Unit } from '../space/index.ts'
import { isHeightmap, mapSizeYards, type MapPreview } from './preview-map.ts'

/** Guesses, for the user to accept or correct. */
export interface ImportProposal {
  /** `unit` is missing where the scale is none of the named units. */
  readonly unitsPerYard: Reasoned<number> & { readonly unit?: Unit }
  readonly up: Reasoned<UpAxis>
}

const SAMPLED_TRIANGLES = 50_000
/** Few levels are both this wide and this high, unless their unit has been taken for a larger one. */
const IMPLAUSIBLE = { sideYards: 1000, heightYards: 300 }
const MEASURE = 'Measure a known length to be sure.'

export function proposeImport(preview: MapPreview): ImportProposal {
  const up = preview.mesh.hints?.up ?? upFromShape(preview)
  const scale = proposeScale(preview, up.value)
  const named = Object.entries(UNITS_PER_YARD).find(([, units]) => Math.abs(units / scale.value - 1) < 1e-6)
  return { up, unitsPerYard: named ? { ...scale, value: named[1], unit: named[0] as Unit } : scale }
}

function proposeScale(preview: MapPreview, up: UpAxis): Reasoned<number> {
  if (isHeightmap(preview)) return { value: 1, reason: "A heightmap has no unit: choose your game's." }
  const stated = preview.mesh.hints?.unitsPerYard
  if (stated && stated.value !== UNITS_PER_YARD.m) return stated

  const { width, depth, height } = mapSizeYards(preview, { worldUnitsPerYard: UNITS_PER_YARD.m, up })
  const side = Math.max(width, depth)
  const inMetres = `in metres it would be ${figure(side, 0)} yd across and ${figure(height, 1)} yd high`
  if (side > IMPLAUSIBLE.sideYards && height > IMPLAUSIBLE.heightYards)
    return { value: UNITS_PER_YARD.cm, reason: `Centimetres are likely, since ${inMetres}. ${MEASURE}` }
  return stated ?? { value: UNITS_PER_YARD.m, reason: `The file names no unit; ${inMetres}. ${MEASURE}` }
}

function upFromShape(preview: MapPreview): Reasoned<UpAxis> {
  if (isHeightmap(preview))
    return { value: 'y', reason: "A heightmap lies flat either way: choose your game's." }
  const [, sizeY, sizeZ] = subtract(preview.bounds.max, preview.bounds.min)
  const area = areaFacing(preview.mesh)
  const [flattest, floors] = [sizeZ < sizeY ? 'z' : 'y', area.z > area.y ? 'z' : 'y'] as const
  const axis = flattest.toUpperCase()
  const reason =
    flattest === floors
      ? `The map is flattest along ${axis}, and more of its surface faces that way.`
      : `The map is flattest along ${axis}, though more of its surface faces ${floors.toUpperCase()}. Check the preview.`
  return { value: flattest, reason }
}

function areaFacing({ positions, indices }: MapMesh): Record<UpAxis, number> {
  const area = { y: 0, z: 0 }
  const stride = 3 * Math.ceil(indices.length / 3 / SAMPLED_TRIANGLES)
  for (let at = 0; at < indices.length; at += stride) {
    const edge = (corner: number) =>
      subtract(vertexAt(positions, indices[at + corner]!), vertexAt(positions, indices[at]!))
    const [, y, z] = cross(edge(1), edge(2))
    area.y += Math.abs(y)
    area.z += Math.abs(z)
  }
  return area
}
