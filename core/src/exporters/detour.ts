import { writeDetourFile } from '../navmesh/index.ts'
import { withInfix, type Exporter } from './exporter.ts'

export const detourExporter: Exporter = {
  format: 'detour',
  title: 'Navmesh (Detour)',
  help: "RecastDemo's file, in Detour's frame and world units. Each further agent gets a file named after it.",
  defaultFileName: 'navmesh.bin',
  async export(input) {
    const { agents, geometry } = await input.bake()
    return Object.fromEntries(
      agents.map(({ agent, data }, index) => [
        index === 0 ? input.fileName : withInfix(input.fileName, agent.id),
        writeDetourFile(data, geometry.frame),
      ]),
    )
  },
}
