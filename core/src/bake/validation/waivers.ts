import { PROJECT_FILE, type Project, type Waiver } from '../../project/index.ts'
import type { Edit } from '../../settings/index.ts'
import { distance } from '../../space/index.ts'
import type { Finding } from './finding.ts'
import { foldScenery, SCENERY } from './scenery.ts'

/** A rebake may shift a finding a little, and its waiver must still hold. */
const DRIFT_YARDS = 2

/** The edit to `drover.json` that waives one finding. */
export function waiverEdit(
  project: Project,
  { code, agent, subject, position }: Finding,
  reason: string,
): Edit {
  const waiver: Waiver = {
    code,
    agent,
    subject,
    position: subject === undefined ? position : undefined,
    reason,
  }
  return { path: ['waivers', project.waivers.length], value: waiver }
}

/** Marks the findings that the project waives, and folds the scenery that is left. A waiver that covers nothing is itself reported. */
export function applyWaivers(project: Project, findings: readonly Finding[]): Finding[] {
  const used = new Set<number>()
  function mark(all: readonly Finding[], applies: (waiver: Waiver) => boolean): Finding[] {
    const waivers = new Map<Finding, number>()
    project.waivers.forEach((waiver, index) => {
      for (const finding of applies(waiver) ? coveredBy(project, waiver, all) : []) {
        waivers.set(finding, index)
        used.add(index)
      }
    })
    return all.map((finding) => {
      const waiver = waivers.get(finding)
      return waiver === undefined ? finding : { ...finding, waived: project.waivers[waiver]!.reason, waiver }
    })
  }

  // A waiver of one island takes it out of the fold, and a waiver of the scenery covers the fold as one.
  const isOfFold = ({ code, subject }: Waiver): boolean => code === 'island' && subject === SCENERY
  const marked = mark(
    foldScenery(
      project,
      mark(findings, (waiver) => !isOfFold(waiver)),
    ),
    isOfFold,
  )
  return [
    ...marked,
    ...project.waivers.flatMap((waiver, index) => (used.has(index) ? [] : unused(waiver, index))),
  ]
}

/** A waiver with a position covers one finding, the nearest, so that it cannot hide a new fault beside the old one. */
function coveredBy(
  { world }: Project,
  { code, agent, subject, position }: Waiver,
  findings: readonly Finding[],
): Finding[] {
  const alike = findings.filter(
    (finding) =>
      (finding.code === code || finding.formerCode === code) &&
      (agent ?? finding.agent) === finding.agent &&
      (subject ?? finding.subject) === finding.subject,
  )
  if (!position) return alike
  const gapTo = (finding: Finding): number =>
    finding.position ? distance(position, finding.position) / world.worldUnitsPerYard : Infinity
  const near = alike
    .filter((finding) => gapTo(finding) <= finding.radiusYards + DRIFT_YARDS)
    .sort((a, b) => gapTo(a) - gapTo(b))
  return near.filter((finding) => finding === near.find((other) => other.agent === finding.agent))
}

function unused({ code, position }: Waiver, index: number): Finding {
  const path = ['waivers', index]
  return {
    code: 'unused-waiver',
    severity: 'note',
    file: PROJECT_FILE,
    path,
    position,
    radiusYards: 0,
    message: `The waiver of "${code}" matches no finding.`,
    remedy: 'Remove it, or correct its code and place.',
    fix: { title: 'Remove the waiver', edits: [{ path, value: undefined }] },
  }
}
