import type { Vec3 } from '../../space/index.ts'
import type { Finding } from './finding.ts'
import type { Inquiry } from './inquiry.ts'
import type { Survey } from './survey.ts'

/** A finding as a check makes it: in the local frame, with the size by which it ranks among its kind. */
export interface Observation extends Omit<Finding, 'position' | 'agent' | 'radiusYards' | 'waived' | 'file'> {
  readonly at?: Vec3
  readonly radiusYards?: number
  readonly size?: number
  /** It leaves floor with no navmesh on it, which is then not reported as a gap as well. */
  readonly baresFloor?: boolean
}

export interface Check {
  /** A check of the map alone runs once, with the first agent; the others run for each agent. */
  readonly of: 'map' | 'navmesh'
  run(survey: Survey, inquiry: Inquiry): Observation[] | Promise<Observation[]>
}
