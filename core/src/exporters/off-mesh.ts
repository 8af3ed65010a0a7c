import { DroverError } from '../problems/index.ts'
import { forAgent, type Link } from '../project/index.ts'
import { editExisting, endedWith, linesOf } from './existing-text.ts'
import { warn, type Exporter, type ExportInput } from './exporter.ts'
import { gridTileOf, onServer, requireMapId } from './server-grid.ts'

/** The generators stop reading a line at its radius. This tells our lines from the file's others. */
const MARK = '// Drover:'

export const offMeshExporter: Exporter = {
  format: 'off-mesh',
  title: 'Links (off-mesh lines)',
  help: "The two-way links, a line each. In an existing file, only Drover's lines for this map change.",
  onServer: 'A stock generator reads this with --offMeshInput. Bake the map again; no recompile is needed.',
  defaultFileName: 'offmesh.txt',
  options: ['mapId'],
  export(input) {
    const mapId = requireMapId(input, 'links')
    const ours = twoWayLinks(input).map((link) => lineOf(link, mapId, input))
    const isOurs = (line: string): boolean => line.startsWith(`${mapId} `) && line.includes(MARK)
    const contents = editExisting(input, (text, lineEnd) => {
      const lines = linesOf(text)
      if (ours.length === 0 && text === '') throw noLinks()
      const first = lines.some(isOurs) ? lines.findIndex(isOurs) : lines.length
      const after = lines.slice(first).filter((line) => !isOurs(line))
      return [
        endedWith(lines.slice(0, first).join(''), lineEnd),
        ...ours.map((line) => line + lineEnd),
        ...after,
      ].join('')
    })
    if (ours.length === 0) warn(input, noLinks().problems[0]!)
    return { [input.fileName]: contents }
  },
}

function twoWayLinks(input: ExportInput): Link[] {
  const links = forAgent(input.project.links, input.project.agents[0]!.id)
  for (const { id } of links.filter(({ twoWay }) => !twoWay)) {
    warn(input, {
      code: 'one-way-link',
      message: `The link "${id}" is left out: it is one-way, and a server's links always lead both ways.`,
      remedy: 'Make it two-way if the way back does no harm.',
    })
  }
  return links.filter(({ twoWay }) => twoWay)
}

function lineOf(link: Link, mapId: number, { project }: ExportInput): string {
  const ends = [link.from, link.to].map((end) => onServer(project.world, end))
  const { gx, gy } = gridTileOf(ends[0]!, ['links', project.links.indexOf(link)])
  const written = ends.map((end) => `(${end.map((yards) => Number(yards.toFixed(4))).join(' ')})`)
  // The generators read a line into 512 bytes.
  const name = link.id.replace(/[^ -~]/g, '?').slice(0, 80)
  return `${mapId} ${gy},${gx} ${written.join(' ')} ${link.radiusYards} ${MARK} ${name}`
}

const noLinks = (): DroverError =>
  new DroverError({
    code: 'no-links',
    message: 'The project has no two-way link.',
    remedy: 'Add one to its links.',
  })
