// What stands in the level: map files, block-out pieces and doors.
import { z } from 'zod'
import {
  choiceSetting,
  labelled,
  numberSetting,
  positionSetting,
  quantity,
  switchSetting,
} from '../settings/index.ts'
import { id } from './markup.ts'

export const PIECE_SHAPES = ['floor', 'wall', 'box', 'ramp', 'stairs', 'pillar'] as const
export const SIDE_YARDS = { min: 0.01, max: 20_000 }

const side = (title: string, help: string) => quantity({ title, help, unit: 'yd', ...SIDE_YARDS })

const turnDegrees = numberSetting({
  title: 'Turn',
  help: 'About the up axis, counter-clockwise seen from above.',
  unit: '°',
  min: -360,
  max: 360,
  default: 0,
})

const walkable = switchSetting({
  title: 'Walkable',
  help: 'Off, it still blocks the way, and nothing can stand on it.',
  default: true,
})

export const unitsPerYardSetting = (title: string, help: string) =>
  quantity({ title, help, unit: '', min: 0.0001, max: 100_000 })

const placedBox = {
  position: positionSetting({
    title: 'Position',
    help: 'The middle of its base, in world coordinates. For a floor, the middle of its top.',
  }),
  turnDegrees,
  widthYards: side('Width', 'From side to side.'),
  heightYards: side('Height', 'From bottom to top.'),
  depthYards: side('Depth', 'From front to back. Ramps and stairs rise along it.'),
}

export const pieceSchema = z.strictObject({
  id,
  shape: choiceSetting({
    title: 'Shape',
    help: 'What fills its box.',
    choices: PIECE_SHAPES,
    default: 'box',
  }),
  ...placedBox,
  stepYards: numberSetting({
    title: 'Step',
    help: 'For stairs, the most that one step rises.',
    unit: 'yd',
    min: 0.05,
    max: 20,
    default: 0.25,
  }),
  walkable,
})

export const doorSchema = z.strictObject({
  id,
  ...placedBox,
  open: switchSetting({ title: 'Open', help: 'Whether it is open when a scenario starts.', default: false }),
})

export const objectSchema = z.strictObject({
  name: labelled({ title: 'Name', help: 'As the map file has it.' }, z.string()),
  hidden: switchSetting({
    title: 'Hidden',
    help: 'Not drawn in the studio. It still bakes.',
    default: false,
  }),
  baked: switchSetting({
    title: 'Baked',
    help: 'Off, it is left out of the level: it is no floor, and blocks neither way nor sight.',
    default: true,
  }),
  walkable,
})

export const heightmapSchema = labelled(
  { title: 'Heightmap', help: 'The size of the ground that an image stands for.' },
  z.strictObject({
    widthYards: side('Width', "From the image's left edge to its right."),
    depthYards: side('Depth', "From the image's top edge to its bottom."),
    heightYards: side('Height', 'From black to white.'),
  }),
)

export const mapSchema = z.strictObject({
  file: labelled({ title: 'File', help: 'The map file, relative to the project.' }, z.string().min(1)),
  scene: labelled(
    { title: 'Scene', help: "Which of a glTF file's scenes is read, by name. Left out, its default one." },
    z.string().min(1),
  ).optional(),
  up: choiceSetting({
    title: 'Up axis',
    help: 'Which axis points up in the file.',
    choices: ['y', 'z'],
    default: 'y',
  }),
  facing: choiceSetting({
    title: 'Facing',
    help: 'Which side of each face is its front. Only a front that faces up is floor.',
    choices: ['as-saved', 'flipped', 'both'],
    default: 'as-saved',
  }),
  position: positionSetting({
    title: 'Position',
    help: "Where the file's origin lies, in world coordinates.",
  }).default([0, 0, 0]),
  turnDegrees,
  unitsPerYard: unitsPerYardSetting(
    'File units per yard',
    "How many of the file's units make a yard: more makes the map smaller. Left out, it is in the game's units.",
  ).optional(),
  mirror: switchSetting({
    title: 'Mirror',
    help: "Reverses the file's X axis, for a map from a left-handed tool.",
    default: false,
  }),
  heightmap: heightmapSchema.optional(),
  objects: labelled(
    { title: 'Objects', help: 'Settings for named parts of the file.' },
    z.array(objectSchema),
  ).default([]),
})

export type MapEntry = z.output<typeof mapSchema>
export type UpAxis = MapEntry['up']
export type HeightmapSize = z.output<typeof heightmapSchema>
export type ObjectSettings = z.output<typeof objectSchema>
export type Piece = z.output<typeof pieceSchema>
export type PieceShape = Piece['shape']
export type Door = z.output<typeof doorSchema>
