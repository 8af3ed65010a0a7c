import { detourExporter } from './detour.ts'
import type { Exporter } from './exporter.ts'
import { tuningJsonExporter } from './tuning-json.ts'

export type { Exporter, ExportInput } from './exporter.ts'

export const EXPORTERS: readonly Exporter[] = [tuningJsonExporter, detourExporter]
export { junitOf } from './junit.ts'
