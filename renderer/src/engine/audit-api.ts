import { auditFear, fearCloud, reachOfAudit, type AuditSettings } from '@drover/core/internal/analysis/audit'
import type { Project } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { toLocal, type Vec3 } from '@drover/core/internal/space'
import type { EngineContext } from './engine-context.ts'
import { webTaskWorkers } from './web-task-workers.ts'

export const auditApi = ({ pipeline, asJob }: EngineContext) => ({
  auditFear: (jobId: number, project: Project, tuning: Tuning, settings: AuditSettings) =>
    asJob(jobId, ({ signal, onProgress }) =>
      pipeline().withLevelNear(project, reachOfAudit(project, tuning, settings), { signal }, (level) =>
        auditFear(level, tuning, settings, { workers: webTaskWorkers, signal, onProgress }),
      ),
    ),

  /** `spot` is in world coordinates. */
  fearCloud: (project: Project, tuning: Tuning, settings: AuditSettings, spot: Vec3) =>
    pipeline().withLevel(project, {}, (level) =>
      fearCloud(level, tuning, settings, toLocal(level.frame, spot)),
    ),
})
