// `npm run bench` runs every suite, and `npm run bench -- bake` only those named. It exits 1 if a target is missed.
import { cpus } from 'node:os'
import { figure, messageOf } from '@drover/core/internal/problems'
import { meetsTarget, type Figure } from './figure.ts'

const SUITES: Record<string, () => Promise<Figure[]>> = {
  bake: async () => (await import('./bake.ts')).benchBake(),
  links: async () => (await import('./links.ts')).benchLinks(),
  validation: async () => (await import('./validation.ts')).benchValidation(),
  import: async () => (await import('./import.ts')).benchImport(),
  scale: async () => (await import('./scale.ts')).benchScale(),
  arbiter: async () => (await import('./arbiter.ts')).benchArbiter(),
  'cpp-kit': async () => (await import('./cpp-kit.ts')).benchCppKit(),
  crowd: async () => (await import('./crowd.ts')).benchCrowd(),
  audit: async () => (await import('./audit.ts')).benchAudit(),
  server: async () => (await import('./server.ts')).benchServer(),
  hunt: async () => (await import('./hunt.ts')).benchHunt(),
  review: async () => (await import('./review.ts')).benchReview(),
  bundle: async () => (await import('./bundle.ts')).benchBundle(),
  studio: async () => (await import('./studio/index.ts')).benchStudio(),
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !(name in SUITES))
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}`)
for (const [name, run] of Object.entries(SUITES)) {
  if (asked.length > 0 && !asked.includes(name)) continue
  console.log(`\n${name}`)
  for (const result of await run().catch(fail)) {
    console.log(
      `  ${result.name.padEnd(72)} ${figure(result.value).padStart(10)} ${result.unit.padEnd(3)} ${verdictOf(result)}`.trimEnd(),
    )
    if (!meetsTarget(result)) process.exitCode = 1
  }
}

/** A suite that could not be run has not met its targets, but the others still have their turn. */
function fail(error: unknown): Figure[] {
  console.log(`  FAILED: ${messageOf(error)}`)
  process.exitCode = 1
  return []
}

function verdictOf(result: Figure): string {
  const { atLeast, atMost } = result
  if (atLeast === undefined && atMost === undefined) return ''
  return `${meetsTarget(result) ? 'met' : 'MISSED'}: ${atLeast === undefined ? `at most ${atMost!}` : `at least ${atLeast}`}`
}
