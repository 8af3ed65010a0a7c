import type { Problem } from '@drover/core/internal/problems'
import type { LinkState } from '@drover/core/internal/runtime/live'
import type { SeenOfGame } from '../../engine/live-api.ts'
import { projectStore } from '../../state/session.ts'

interface Live {
  /** While the link is on. */
  readonly code: string | undefined
  readonly link: LinkState | undefined
  /** Why the link could not be turned on. */
  readonly failure: Problem | undefined
  /** Why the present tuning is not sent. */
  readonly heldBack: Problem | undefined
  /** Of the latest game, which may have left. */
  readonly seen: SeenOfGame | undefined
  /** Why the latest records could not be taken in. */
  readonly trouble: Problem | undefined
}

export const live = projectStore<Live>({
  code: undefined,
  link: undefined,
  failure: undefined,
  heldBack: undefined,
  seen: undefined,
  trouble: undefined,
})

interface LinkStatus {
  readonly tone: 'off' | 'waiting' | 'good' | 'warning'
  /** For the status bar. */
  readonly brief: string
  readonly detail: string
}

const sentencesOf = ({ message, remedy }: Problem): string => `${message} ${remedy}`.trim()
const status = (tone: LinkStatus['tone'], brief: string, detail: string): LinkStatus => ({
  tone,
  brief,
  detail,
})

/** The one thing that the user most needs to know of the link. */
export function linkStatus(): LinkStatus {
  const { code, link, failure, heldBack } = live
  const fault = live.trouble ?? live.seen?.fault
  if (failure) return status('warning', 'not started', sentencesOf(failure))
  if (!code) return status('off', 'off', 'The link is off, and nothing listens.')
  if (!link?.isConnected) {
    if (link?.turnedAway) return status('warning', 'waiting for a game', link.turnedAway)
    return status('waiting', 'waiting for a game', 'Waiting for a game. Give it the pairing code.')
  }
  if (heldBack)
    return status('warning', 'tuning not sent', `The game keeps its last tuning. ${sentencesOf(heldBack)}`)
  if (typeof link.tuning === 'object')
    return status('warning', 'tuning refused', `The game refused the tuning. ${link.tuning.refusal}`)
  if (fault) return status('warning', 'bad records', sentencesOf(fault))
  if (live.seen && !live.seen.verdict)
    return status('warning', 'not judged', 'A game is connected. Bake the navmesh to watch and judge it.')
  const tuning = link.tuning === 'applied' ? 'It runs on this tuning.' : 'The tuning is on its way.'
  return status('good', 'connected', `A game is connected. ${tuning}`)
}
