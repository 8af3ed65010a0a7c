import { DroverError } from '../problems/index.ts'
import type { Link } from '../project/index.ts'
import { editExisting, endedWith, linesOf } from './existing-text.ts'
import { warn, type Exporter, type ExportInput } from './exporter.ts'
import { editMmapsConfig } from './mmaps-config.ts'
import { requireMapId, warnOfAxes } from './server-grid.ts'
import { serverLinkOf, twoWayLinks, writeYamlLinks } from './server-links.ts'

/** The generators stop reading a line at its radius. This tells our lines from the file's others. */
const MARK = '// Drover:'

export const offMeshExporter: Exporter = {
  format: 'off-mesh',
  title: 'Links (off-mesh lines)',
  help: "The two-way links and the bake's jumps, as lines of a text file or in AzerothCore's mmaps-config.yaml. In an existing file, only Drover's lines for this map change.",
  onServer:
    "TrinityCore's generator, of either branch, reads the text file with --offMeshInput. For AzerothCore, choose its mmaps-config.yaml as the file. Bake the map again; no recompile is needed.",
  defaultFileName: 'offmesh.txt',
  options: ['mapId'],
  async export(input) {
    const mapId = requireMapId(input, 'links')
    warnOfAxes(input)
    const links = await twoWayLinks(input)
    if (links.length === 0 && !input.existing?.length) throw noLinks()
    if (links.length === 0) warn(input, noLinks().problems[0]!)
    const contents = /\.ya?ml$/i.test(input.fileName)
      ? editMmapsConfig(input, (yaml) => writeYamlLinks(yaml, links, mapId, input))
      : editTextFile(links, mapId, input)
    return { [input.fileName]: contents }
  },
}

function editTextFile(links: readonly Link[], mapId: number, input: ExportInput): string | Uint8Array {
  // The generators differ on the order of a tile's numbers, and skip a link under the wrong tile without a word.
  // So each link is written in both orders, and any generator bakes it exactly once.
  const ours = links.flatMap((link) => {
    const { name, gxFirst, gyFirst } = serverLinkOf(link, mapId, input)
    return [...new Set([gxFirst, gyFirst])].map((line) => `${line} ${MARK} ${name}`)
  })
  const isOurs = (line: string): boolean => line.startsWith(`${mapId} `) && line.includes(MARK)
  return editExisting(input, (text, lineEnd) => {
    const lines = linesOf(text)
    const first = lines.some(isOurs) ? lines.findIndex(isOurs) : lines.length
    const edited = [
      endedWith(lines.slice(0, first).join(''), lineEnd),
      ...ours.map((line) => line + lineEnd),
      ...lines.slice(first).filter((line) => !isOurs(line)),
    ].join('')
    if (edited !== text) {
      warn(input, {
        code: 'not-for-azerothcore',
        message: "TrinityCore reads this file. From version 20, AzerothCore's generator does not open it.",
        remedy: 'For AzerothCore, export into its mmaps-config.yaml.',
      })
    }
    return edited
  })
}

const noLinks = (): DroverError =>
  new DroverError({
    code: 'no-links',
    message: 'The project has no two-way link.',
    remedy: 'Add one to its links.',
  })
