import type { ExportFormat } from '../project/index.ts'
import { conformanceExporter } from './conformance/exporter.ts'
import { cppKitExporter } from './cpp-kit/exporter.ts'
import type { Exporter } from './exporter.ts'
import { levelExporter } from './level.ts'
import { mmapsConfigExporter } from './mmaps-config.ts'
import { mmtileExporter } from './mmtile.ts'
import { detourExporter, gltfExporter, objExporter } from './navmesh-files.ts'
import { offMeshExporter } from './off-mesh.ts'
import { prioritiesCsvExporter } from './priorities-csv.ts'
import { tuningConfExporter } from './tuning-conf.ts'
import { tuningCppExporter } from './tuning-cpp.ts'
import { tuningJsonExporter } from './tuning-json.ts'
import { tuningTsExporter } from './tuning-ts.ts'

export const EXPORTERS: readonly Exporter[] = [
  tuningJsonExporter,
  tuningTsExporter,
  prioritiesCsvExporter,
  tuningCppExporter,
  tuningConfExporter,
  cppKitExporter,
  conformanceExporter,
  levelExporter,
  detourExporter,
  gltfExporter,
  objExporter,
  mmapsConfigExporter,
  offMeshExporter,
  mmtileExporter,
]

export const exporterOf = (format: ExportFormat): Exporter =>
  EXPORTERS.find((each) => each.format === format)!
