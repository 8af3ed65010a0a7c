import { lacksMap } from '../bake/opened/index.ts'
import { markupOf, writeLevelFile } from '../runtime/navigation/index.ts'
import { NOT_FOR_SERVERS, type Exporter } from './exporter.ts'

export const levelExporter: Exporter = {
  format: 'level',
  title: 'Level',
  help: 'All that @drover/core/crowd needs beside the tuning: navmeshes, area costs, links, doors, zones, markers and collision.',
  onServer: NOT_FOR_SERVERS,
  defaultFileName: 'drover.level',
  async export(input) {
    const { agents, geometry } = await input.bake()
    const bytes = writeLevelFile({
      frame: geometry.frame,
      markup: markupOf(input.project),
      hasApproximateSight: lacksMap(input.project),
      triangles: geometry,
      navmeshes: agents.map(({ agent, data }) => [agent.id, data]),
    })
    return { [input.fileName]: bytes }
  },
}
