// A link as the servers' generators read it: `map tile (x y z) (x y z) radius`.
import { placesLinks } from '../bake/links/index.ts'
import { counted } from '../problems/index.ts'
import { forAgent, type Link } from '../project/index.ts'
import { kindOf, linksOf } from '../runtime/navigation/index.ts'
import { toWorld } from '../space/index.ts'
import type { YamlText } from './edit-yaml.ts'
import { warn, type ExportInput } from './exporter.ts'
import { gridTileOf, onServer } from './server-grid.ts'

const YAML_LINKS = ['mmapsConfig', 'offmeshConnections']

interface ServerLink {
  /** In ASCII, and short: the generators read a line into 512 bytes. */
  readonly name: string
  /** As TrinityCore's master branch looks for it. */
  readonly gxFirst: string
  /** As TrinityCore 3.3.5 and AzerothCore do. */
  readonly gyFirst: string
}

/** The first agent's links that a server can have: those by hand, and the jumps that the bake places. */
export async function twoWayLinks(input: ExportInput): Promise<Link[]> {
  const links = forAgent(input.project.links, input.project.agents[0]!.id)
  for (const { id } of links.filter(({ twoWay }) => !twoWay)) {
    warn(input, {
      code: 'one-way-link',
      message: `The link "${id}" is left out: it is one-way, and a server's links always lead both ways.`,
      remedy: 'Make it two-way if the way back does no harm.',
    })
  }
  return [...links.filter(({ twoWay }) => twoWay), ...(await placedJumps(input))]
}

async function placedJumps(input: ExportInput): Promise<Link[]> {
  if (!placesLinks(input.project.agents[0]!)) return []
  const { agents, geometry } = await input.bake()
  const links = linksOf(agents[0]!.data)
  const drops = links.filter((link) => kindOf(link) === 'drop').length
  if (drops > 0) {
    warn(input, {
      code: 'one-way-link',
      message: `Left out: ${counted(drops, 'drop')}. A generator makes every link two-way, so units would walk up the cliffs.`,
      remedy: 'Export the navmesh itself, which holds one-way links.',
    })
  }
  return links
    .filter((link) => kindOf(link) === 'jump')
    .map(({ from, to, radiusYards }, index) => ({
      id: `jump ${index + 1}`,
      from: toWorld(geometry.frame, from),
      to: toWorld(geometry.frame, to),
      radiusYards,
      twoWay: true,
    }))
}

export function serverLinkOf(link: Link, mapId: number, { project }: ExportInput): ServerLink {
  const ends = [link.from, link.to].map((end) => onServer(project.world, end))
  const index = project.links.indexOf(link)
  const { gx, gy } = gridTileOf(ends[0]!, index < 0 ? ['agents', 0, 'jumpYards'] : ['links', index])
  const written = ends.map((end) => `(${end.map((yards) => Number(yards.toFixed(4))).join(' ')})`)
  const under = (tile: string): string => `${mapId} ${tile} ${written.join(' ')} ${link.radiusYards}`
  return {
    name: link.id.replace(/[^ -~]/g, '?').slice(0, 80),
    gxFirst: under(`${gx},${gy}`),
    gyFirst: under(`${gy},${gx}`),
  }
}

/** Puts `links` in the place of those that we wrote for this map before. */
export function writeYamlLinks(
  yaml: YamlText,
  links: readonly Link[],
  mapId: number,
  input: ExportInput,
): void {
  if (links.length > 0 && input.existing?.length && !yaml.has(YAML_LINKS)) {
    warn(input, {
      code: 'older-generator',
      message:
        'This file had no offmeshConnections, so its generator may be from before version 20, which ignores them.',
      remedy: 'For such a generator, export off-mesh to a text file, and pass that with --offMeshInput.',
    })
  }
  const items = links
    .map((link) => serverLinkOf(link, mapId, input))
    .map(({ gyFirst, name }) => ({ text: gyFirst, note: name }))
  yaml.setItems(YAML_LINKS, items, (text) => text.startsWith(`${mapId} `))
}
