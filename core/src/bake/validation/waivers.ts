import { PROJECT_FILE, type Project, type Waiver } from '../../project/index.ts'
import type { Edit } from '../../settings/index.ts'
import { distance } from '../../space/index.ts'
import type { Finding } from './finding.ts'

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

/**
 * Marks the findings that the project waives. A waiver with a position covers one finding, the nearest, so that it
 * cannot hide a new fault beside the old one. A waiver that covers nothing is itself reported.
 */
export function applyWaivers({ waivers, world }: Project, findings: readonly Finding[]): Finding[] {
  const reasons = new Map<Finding, string>()
  const unused: Finding[] = []

  waivers.forEach((waiver, index) => {
    const { code, agent, subject, position } = waiver
    const gapTo = (finding: Finding): number =>
      position && finding.position ? distance(position, finding.position) / world.worldUnitsPerYard : Infinity
    const alike = findings.filter(
      (finding) =>
        finding.code === code &&
        (agent ?? finding.agent) === finding.agent &&
        (subject ?? finding.subject) === finding.subject,
    )
    const near = alike
      .filter((finding) => gapTo(finding) <= finding.radiusYards + DRIFT_YARDS)
      .sort((a, b) => gapTo(a) - gapTo(b))
    const covered = position
      ? near.filter((finding) => finding === near.find((other) => other.agent === finding.agent))
      : alike
    for (const finding of covered) reasons.set(finding, waiver.reason)
    if (covered.length > 0) return

    const path = ['waivers', index]
    unused.push({
      code: 'unused-waiver',
      severity: 'note',
      file: PROJECT_FILE,
      path,
      position,
      radiusYards: 0,
      message: `The waiver of "${code}" matches no finding.`,
      remedy: 'Remove it, or correct its code and place.',
      fix: { title: 'Remove the waiver', edits: [{ path, value: undefined }] },
    })
  })
  return [
    ...findings.map((finding) =>
      reasons.has(finding) ? { ...finding, waived: reasons.get(finding) } : finding,
    ),
    ...unused,
  ]
}
