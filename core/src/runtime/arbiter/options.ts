import { DroverError, formatProblem, type Problem } from '../../problems/index.ts'
import type { Tuning } from '../tuning/index.ts'
import type { Mover } from './mover.ts'
import type { EndCause, MoveRequest, RequestResult } from './request.ts'

/**
 * What an arbiter is made of.
 * @example
 * const options: ArbiterOptions = { tuning, worldUnitsPerYard: 1, now: () => game.timeMs, mover }
 */
export interface ArbiterOptions<Request extends MoveRequest = MoveRequest, Route = unknown> {
  readonly tuning: Tuning
  readonly worldUnitsPerYard: number
  /** The game's time in milliseconds. */
  readonly now: () => number
  readonly mover: Mover<Request, Route>
  /** Whether a control owns the actor. */
  readonly isControlled?: () => boolean
  /** Hears of every request, posted ones too, once it is decided. */
  readonly onResult?: (result: RequestResult, request: Request) => void
  /** Hears of a request that is no longer active or queued, unless its own source replaced it. */
  readonly onEnd?: (request: Request, cause: EndCause) => void
  /** Hears once of each source that commands directly under `enforce`. By default, the console does. */
  readonly onWarning?: (warning: Problem) => void
}

function warnOnConsole(warning: Problem): void {
  const { console } = globalThis as { console?: { warn(text: string): void } }
  console?.warn(formatProblem(warning))
}

/** Tells of a direct command under `enforce`: by throwing when `strict`, and otherwise once for each source. */
export function directCommandGuard(onWarning = warnOnConsole): (source: string, tuning: Tuning) => void {
  const warned = new Set<string>()
  return (source, tuning) => {
    if (tuning.arbiter.mode !== 'enforce' || (warned.has(source) && !tuning.arbiter.strict)) return
    const cause = {
      code: 'direct-command',
      message: `${source} commands an actor directly, which is deprecated under "enforce".`,
      remedy: 'Call request() in place of command().',
    }
    if (tuning.arbiter.strict) throw new DroverError(cause)
    warned.add(source)
    onWarning({ ...cause, severity: 'warning' })
  }
}
