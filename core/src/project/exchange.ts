// What ties a project to a game: a navmesh that the game baked, and the files that are exported to it.
import { z } from 'zod'
import { labelled, quantity } from '../settings/index.ts'

const path = (title: string, help: string) => labelled({ title, help }, z.string().min(1))
const tileCorner = (title: string) =>
  labelled(
    { title, help: "A tile's two numbers: gx and gy of a .mmap, or x and z of a .bin." },
    z.tuple([z.number().int(), z.number().int()]).readonly(),
  )

export const openedNavMeshSchema = labelled(
  {
    title: 'Opened navmesh',
    help: 'A navmesh that was baked elsewhere. It takes the place of the first agent’s bake.',
  },
  z.strictObject({
    file: path('File', "RecastDemo's .bin, or a server's .mmap, relative to the project."),
    tiles: labelled(
      { title: 'Tiles', help: 'The .mmtile files of a .mmap, which lie beside it.' },
      z.array(z.string().min(1)),
    ).optional(),
    window: labelled(
      { title: 'Window', help: 'Only the tiles from one corner to the other are loaded. Left out, all are.' },
      z.strictObject({ min: tileCorner('First tile'), max: tileCorner('Last tile') }),
    ).optional(),
  }),
)

export const EXPORT_FORMATS = [
  'json',
  'ts',
  'csv',
  'cpp',
  'conf',
  'cpp-kit',
  'conformance',
  'level',
  'detour',
  'gltf',
  'obj',
  'mmaps-config',
  'off-mesh',
  'mmtile',
] as const

export const REFERENCES = [32, 64, '64-stock'] as const

export const exportTargetSchema = z.strictObject({
  format: labelled({ title: 'Format', help: 'What is written.' }, z.enum(EXPORT_FORMATS)),
  out: path('File', 'Where it is written, relative to the project.'),
  references: labelled(
    {
      title: 'References',
      help: "For detour: the bits in a polygon reference. 64 is split as the servers split it, and 64-stock as Detour's own DT_POLYREF64 does. Left out, 32.",
    },
    z.literal(REFERENCES),
  ).optional(),
  mapId: quantity({
    title: 'Map id',
    help: "For mmaps-config and off-mesh: the server's number for this map.",
    unit: '',
    min: 0,
    max: 9999,
    whole: true,
  }).optional(),
})

export type OpenedNavMesh = z.output<typeof openedNavMeshSchema>
export type TileWindow = NonNullable<OpenedNavMesh['window']>
export type ExportTarget = z.output<typeof exportTargetSchema>
export type ExportFormat = ExportTarget['format']
