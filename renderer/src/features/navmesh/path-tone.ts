import type { PathTest } from '@drover/core/internal/bake/validation'

/** A path over magma gets there, and is no good news. */
export function toneOf({ status, server }: PathTest): 'good' | 'warning' | 'error' {
  if (status === 'off-mesh') return 'error'
  return status === 'partial' || server?.harmfulYards ? 'warning' : 'good'
}
