import { z } from 'zod'
import {
  choiceSetting,
  labelled,
  numberSetting,
  positionSetting,
  settingGroup,
  switchSetting,
} from '../settings/index.ts'

export const agentSchema = z.strictObject({
  id: labelled(
    { title: 'Name', help: 'What actors and routes call this profile.' },
    z.string().regex(/^[\w-]+$/, 'Use letters, digits, - and _ alone, since it goes into file names'),
  ).default('default'),
  heightYards: numberSetting({
    title: 'Height',
    help: 'The headroom that the agent needs.',
    unit: 'yd',
    min: 0.1,
    max: 50,
    default: 2,
  }),
  radiusYards: numberSetting({
    title: 'Radius',
    help: 'How far the navmesh stays from walls and drops.',
    unit: 'yd',
    min: 0,
    max: 20,
    default: 0.6,
  }),
  climbYards: numberSetting({
    title: 'Climb',
    help: 'The highest step that the agent walks up or down.',
    unit: 'yd',
    min: 0,
    max: 20,
    default: 0.9,
  }),
  slopeDegrees: numberSetting({
    title: 'Slope',
    help: 'The steepest ground that the agent walks on.',
    unit: '°',
    min: 1,
    max: 89,
    default: 45,
  }),
  dropYards: numberSetting({
    title: 'Drop',
    help: 'The greatest height that the agent may drop. The bake places one-way links down such ledges. 0 places none.',
    unit: 'yd',
    min: 0,
    max: 100,
    default: 0,
  }),
  jumpYards: numberSetting({
    title: 'Jump',
    help: 'The widest gap that the agent may jump. The bake places two-way links across such gaps. 0 places none.',
    unit: 'yd',
    min: 0,
    max: 50,
    default: 0,
  }),
})

export const bakeSettingsSchema = settingGroup(
  { title: 'Bake', help: 'How finely the map is turned into a navmesh.' },
  {
    gridOrigin: positionSetting({
      title: 'Grid origin',
      help: 'The corner of tile (0, 0), in world coordinates. It is stored at import, so an edit never moves the grid.',
    }).optional(),
    bounds: labelled(
      { title: 'Bake bounds', help: 'Only ground inside this box is baked. Left out, all of the map is.' },
      z.strictObject({
        min: positionSetting({ title: 'Corner', help: 'One corner, in world coordinates.' }),
        max: positionSetting({
          title: 'Opposite corner',
          help: 'The opposite corner, in world coordinates.',
        }),
      }),
    ).optional(),
    pruneIslands: switchSetting({
      title: 'Prune islands',
      help: 'Drop the navmesh that no spawn can reach.',
      default: false,
    }),
    cellSizeYards: numberSetting({
      title: 'Cell size',
      help: 'The width of a voxel. Smaller follows walls more closely and bakes more slowly.',
      unit: 'yd',
      min: 0.02,
      max: 10,
      default: 0.3,
    }),
    cellHeightYards: numberSetting({
      title: 'Cell height',
      help: 'The height of a voxel. Smaller tells steps and ceilings apart more finely.',
      unit: 'yd',
      min: 0.02,
      max: 10,
      default: 0.2,
    }),
    tileCells: numberSetting({
      title: 'Tile size',
      help: 'The side of a tile, the piece that is baked and rebaked on its own.',
      unit: 'cells',
      min: 16,
      max: 1024,
      whole: true,
      default: 64,
    }),
    partition: choiceSetting({
      title: 'Partition',
      help: 'How ground is split into regions: watershed gives the best polygons, monotone is fastest.',
      choices: ['watershed', 'monotone', 'layers'],
      default: 'watershed',
    }),
    minRegionCells: numberSetting({
      title: 'Smallest region',
      help: 'Isolated ground smaller than a square of this side is dropped.',
      unit: 'cells',
      min: 0,
      max: 150,
      whole: true,
      default: 8,
    }),
    mergeRegionCells: numberSetting({
      title: 'Merge regions',
      help: 'Regions smaller than a square of this side join a neighbour.',
      unit: 'cells',
      min: 0,
      max: 150,
      whole: true,
      default: 20,
    }),
    maxEdgeYards: numberSetting({
      title: 'Longest edge',
      help: 'Longer outline edges are split. 0 never splits them.',
      unit: 'yd',
      min: 0,
      max: 100,
      default: 12,
    }),
    maxEdgeErrorCells: numberSetting({
      title: 'Edge error',
      help: 'How far a simplified outline may stray from the voxels.',
      unit: 'cells',
      min: 0.1,
      max: 5,
      default: 1.3,
    }),
    verticesPerPolygon: numberSetting({
      title: 'Polygon corners',
      help: 'The most corners that a polygon may have.',
      unit: '',
      min: 3,
      max: 6,
      whole: true,
      default: 6,
    }),
    detailSampleCells: numberSetting({
      title: 'Detail spacing',
      help: 'The spacing of height samples inside polygons. 0 takes none.',
      unit: 'cells',
      min: 0,
      max: 16,
      whole: true,
      default: 6,
    }),
    detailErrorCells: numberSetting({
      title: 'Detail error',
      help: 'How far the surface may stray from the voxels, in cell heights.',
      unit: 'cells',
      min: 0,
      max: 16,
      default: 1,
    }),
  },
)

export type Agent = z.output<typeof agentSchema>
export type BakeSettings = z.output<typeof bakeSettingsSchema>
