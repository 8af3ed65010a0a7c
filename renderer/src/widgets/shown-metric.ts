import { figure } from '@drover/core/internal/problems'
import { METRICS, type MetricName } from '@drover/core/internal/simulation/scenario'

export function shownMetric(name: MetricName, value: number): string {
  const { unit } = METRICS[name]
  if (unit === 'ms') return `${(value / 1000).toFixed(2)} s`
  return `${figure(value, 0)}${unit === 'yd' ? ' ' : ''}${unit}`
}
