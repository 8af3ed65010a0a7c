// What the engine worker does for exports, tuning imports, presets and opened navmeshes.
import { exporterOf, EXPORTERS, freshnessOf, type ExportInput } from '@drover/core/internal/exporters'
import { PRESETS, proposeTuning, TUNING_EXTENSIONS } from '@drover/core/internal/importers'
import { importNavMesh, type NavMeshChoice } from '@drover/core/internal/pipeline'
import type { Problem } from '@drover/core/internal/problems'
import type { ExportFormat, ReadFile } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { EngineContext } from './engine-context.ts'

export type ExportRequest = Omit<ExportInput, 'tuning' | 'read' | 'bake' | 'onWarning' | 'readBeside'> & {
  readonly format: ExportFormat
  readonly tuning: Tuning
}

export const exchangeApi = ({ pipeline, asJob }: EngineContext) => ({
  exchangeLists: () => ({
    exporters: EXPORTERS.map(
      ({ format, title, help, onServer, defaultFileName, writesFolder, options = [] }) => ({
        format,
        title,
        help,
        onServer,
        defaultFileName,
        /** Given if the target is a folder. */
        mainFile: writesFolder ? defaultFileName : undefined,
        options,
      }),
    ),
    presets: PRESETS.map(({ name, title, help }) => ({ name, title, help })),
    tuningExtensions: TUNING_EXTENSIONS,
  }),

  export: (
    jobId: number,
    { format, tuning, ...request }: ExportRequest,
    readBeside?: ExportInput['readBeside'],
  ) =>
    asJob(jobId, async (options) => {
      const warnings: Problem[] = []
      let usedNavmesh = false
      const files = await exporterOf(format).export({
        ...request,
        readBeside,
        read: pipeline().read,
        tuning: () => tuning,
        onWarning: (warning) => warnings.push(warning),
        bake() {
          usedNavmesh = true
          return pipeline().bake(request.project, options)
        },
      })
      const [main] = Object.values(files)
      return {
        files,
        warnings,
        usedNavmesh,
        freshness: main === undefined ? ('missing' as const) : freshnessOf(main, request.existing),
      }
    }),

  proposeTuning,

  proposePreset: (name: string, documents: Record<string, string>) =>
    PRESETS.find((each) => each.name === name)!.propose(documents),

  importNavMesh: (
    projectText: string | undefined,
    fileName: string,
    siblings: readonly string[],
    read: ReadFile,
    choice: NavMeshChoice,
  ) => importNavMesh(projectText, { fileName, siblings, read }, choice),
})

type Api = ReturnType<typeof exchangeApi>
export type Lists = ReturnType<Api['exchangeLists']>
export type Rendered = Awaited<ReturnType<Api['export']>>
