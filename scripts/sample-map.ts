import { mkdirSync, writeFileSync } from 'node:fs'
import type { Solid } from '@drover/core/internal/bake/geometry'

/** Writes a sample's map as an OBJ file, with an object for each part. */
export function writeSampleMap(sample: string, parts: Readonly<Record<string, readonly Solid[]>>): void {
  const lines = [
    `# The ${sample} of the Drover sample, written by scripts/make-${sample}.ts. Y is up, in yards.`,
  ]
  let written = 0
  for (const [name, solids] of Object.entries(parts)) {
    lines.push(`o ${name}`)
    for (const { corners, faces } of solids) {
      lines.push(...corners.map((corner) => `v ${corner.map((value) => Number(value.toFixed(3))).join(' ')}`))
      lines.push(...faces.map((face) => `f ${face.map((corner) => written + corner + 1).join(' ')}`))
      written += corners.length
    }
  }
  const folder = new URL(`../resources/samples/${sample}/maps/`, import.meta.url)
  mkdirSync(folder, { recursive: true })
  writeFileSync(new URL(`${sample}.obj`, folder), `${lines.join('\n')}\n`)
}

/** A pillar whose top is drawn in to this share of its base: a rock, a roof or a fir's crown. */
export function tapered({ corners, faces }: Solid, share: number): Solid {
  const mean = (axis: 0 | 2): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length
  const [x, z, bottom] = [mean(0), mean(2), corners[0]![1]]
  return {
    faces,
    corners: corners.map((corner) =>
      corner[1] === bottom ? corner : [x + (corner[0] - x) * share, corner[1], z + (corner[2] - z) * share],
    ),
  }
}
