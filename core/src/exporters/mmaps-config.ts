import { counted, figure } from '../problems/index.ts'
import { forAgent } from '../project/index.ts'
import { boundsOf } from '../space/index.ts'
import { YamlText } from './edit-yaml.ts'
import { cannotEdit, editExisting } from './existing-text.ts'
import { warn, type Exporter, type ExportInput } from './exporter.ts'
import { GRID_YARDS, gridTileOf, onServer, requireMapId, warnOfAxes } from './server-grid.ts'
import { twoWayLinks, writeYamlLinks } from './server-links.ts'

const SETTINGS = ['mmapsConfig', 'meshSettings']
const CELLS_PER_GRID_TILE = 2000
/** 0.26667 stands for four fifteenths, so six of it must still be six cells. */
const ROUNDING_SLACK = 0.01

const LINKS_LEFT_OUT = {
  code: 'no-map-id',
  message: 'The links are left out: a server keeps them by the number of their map.',
  remedy: 'Give the map id (--map-id on the command line).',
}

type Values = Record<string, number>

export const mmapsConfigExporter: Exporter = {
  format: 'mmaps-config',
  title: 'Bake settings (mmaps-config.yaml)',
  help: "The first agent's slope and sizes, each override as a tile's, and the two-way links. Without a map id the sizes are set for every map. In an existing file, only those keys change.",
  onServer:
    "AzerothCore's stock generator reads this. Bake the map again; no recompile is needed. TrinityCore's generator has no such file.",
  defaultFileName: 'mmaps-config.yaml',
  options: ['mapId'],
  async export(input) {
    const links = await twoWayLinks(input)
    const contents = editMmapsConfig(input, (yaml) => {
      const hasOverrides = writeSettings(yaml, input)
      if (input.mapId !== undefined) {
        writeYamlLinks(yaml, links, input.mapId, input)
        if (hasOverrides || links.length > 0) warnOfAxes(input)
      } else if (links.length > 0) warn(input, LINKS_LEFT_OUT)
    })
    return { [input.fileName]: contents }
  },
}

export function editMmapsConfig(input: ExportInput, edit: (yaml: YamlText) => void): string | Uint8Array {
  return editExisting(input, (text, lineEnd) => {
    const yaml = new YamlText(text, input.fileName, lineEnd)
    if (!yaml.isEmpty && !yaml.has(SETTINGS.slice(0, 1)))
      throw cannotEdit(
        input.fileName,
        'This file has no mmapsConfig.',
        "Choose the generator's mmaps-config.yaml.",
      )
    edit(yaml)
    return yaml.text
  })
}

const settingsOf = ({ mapId }: ExportInput): string[] =>
  mapId === undefined ? SETTINGS : [...SETTINGS, 'mapsOverrides', String(mapId)]

/** The cell that the generator will bake with. */
function generatorCell(yaml: YamlText, input: ExportInput): { widthYards: number; heightYards: number } {
  const ofMap = (key: string): number | undefined =>
    input.mapId === undefined ? undefined : yaml.numberAt([...settingsOf(input), key])
  const inherited = (key: string): number | undefined => ofMap(key) ?? yaml.numberAt([...SETTINGS, key])
  const cellsPerTile = inherited('vertexPerMapEdge') ?? CELLS_PER_GRID_TILE
  const ignored = (key: string, remedy: string): void =>
    warn(input, {
      code: 'ignored-key',
      file: input.fileName,
      message: `AzerothCore's generator ignores this file's ${key}, so the sizes in cells do too.`,
      remedy,
    })

  // The stock file has this spelling, though only forks read it.
  if ((inherited('verticesPerMapEdge') ?? cellsPerTile) !== cellsPerTile)
    ignored('verticesPerMapEdge', 'Give vertexPerMapEdge the same value, and export again.')
  const side = (key: string): number => {
    if (ofMap(key) === undefined && inherited(key) !== undefined)
      ignored(key, "Move it under a map's overrides, and export again.")
    return ofMap(key) ?? GRID_YARDS / cellsPerTile
  }
  return { widthYards: side('cellSizeHorizontal'), heightYards: side('cellSizeVertical') }
}

/** Says whether any tile has an override. */
function writeSettings(yaml: YamlText, input: ExportInput): boolean {
  const { slopeDegrees, heightYards, climbYards, radiusYards } = input.project.agents[0]!
  const map = settingsOf(input)
  const cell = generatorCell(yaml, input)
  // Toward caution, as our own bake rounds.
  const climbCells = (yards: number): number => Math.floor(yards / cell.heightYards + ROUNDING_SLACK)
  const agent: Values = {
    walkableSlopeAngle: slopeDegrees,
    walkableHeight: Math.ceil(heightYards / cell.heightYards - ROUNDING_SLACK),
    walkableClimb: climbCells(climbYards),
    walkableRadius: Math.ceil(radiusYards / cell.widthYards - ROUNDING_SLACK) + 0,
  }
  for (const [key, value] of Object.entries(agent)) yaml.set([...map, key], value)

  const tiles = tileOverrides(input, climbCells)
  for (const [tile, values] of tiles) {
    for (const [key, value] of Object.entries(values)) yaml.set([...map, 'tilesOverrides', tile, key], value)
  }
  yaml.prune([...map, 'tilesOverrides'], (path) => tiles.get(path.at(-2)!)?.[path.at(-1)!] !== undefined)
  return tiles.size > 0
}

/** By "gx,gy". Of two overrides in one tile, the stricter wins. */
function tileOverrides(input: ExportInput, climbCells: (yards: number) => number): Map<string, Values> {
  const { overrides, agents, world } = input.project
  const tiles = new Map<string, Values>()
  for (const override of forAgent(overrides, agents[0]!.id)) {
    const { outline, slopeDegrees, climbYards } = override
    const values = Object.entries({
      walkableSlopeAngle: slopeDegrees,
      walkableClimb: climbYards === undefined ? undefined : climbCells(climbYards),
    }).filter((entry): entry is [string, number] => entry[1] !== undefined)
    const { min, max } = boundsOf(outline.flatMap((corner) => onServer(world, corner)))
    // Tiles are counted against the axes.
    const path = ['overrides', overrides.indexOf(override)]
    const [first, last] = [gridTileOf(max, path), gridTileOf(min, path)]
    for (let gx = first.gx; gx <= last.gx; gx++) {
      for (let gy = first.gy; gy <= last.gy; gy++) {
        for (const [key, value] of values) {
          const tile = tiles.get(`${gx},${gy}`)
          tiles.set(`${gx},${gy}`, { ...tile, [key]: Math.min(value, tile?.[key] ?? value) })
        }
      }
    }
  }
  if (tiles.size === 0) return tiles

  requireMapId(input, 'overrides')
  warn(input, {
    code: 'whole-tile-override',
    message: `A server overrides whole tiles, ${figure(GRID_YARDS, 0)} yd square, so this reaches all of ${counted(tiles.size, 'tile')}: ${[...tiles.keys()].join('; ')}.`,
    remedy: 'Open the navmesh that it bakes, and validate that nothing else there was lost.',
  })
  return tiles
}
