// What a recording holds, whatever its format.
import { DroverError, type Problem } from '../../problems/index.ts'
import type { ActorKind } from '../../runtime/commands/index.ts'
import type { CrowdEventOf } from '../../runtime/events/index.ts'
import type { ControlKind } from '../../runtime/status-effects/index.ts'
import type { Vec3 } from '../../space/index.ts'

/** What a game may log with a position. Null is known to be none; undefined is not known. */
export interface Facts {
  readonly goal?: Vec3 | null | undefined
  readonly source?: string | null | undefined
  readonly control?: ControlKind | null | undefined
  readonly inHazard?: boolean | null | undefined
  readonly kind?: ActorKind | null | undefined
  readonly agent?: string | null | undefined
}

export interface Sample extends CrowdEventOf<'position'> {
  readonly facts: Facts | undefined
}

/** A request need not say where to. */
type LoggedRequest = Omit<CrowdEventOf<'request'>, 'goal'> & Partial<Pick<CrowdEventOf<'request'>, 'goal'>>

type Heeded =
  | 'spawn'
  | 'remove'
  | 'death'
  | 'release'
  | 'revive'
  | 'state'
  | 'path'
  | 'tick'
  | 'end'
  | 'aura'
  | 'purge'
  | 'target'
  | 'cast'
  | 'shout'
  | 'hazard'
  | 'obstacle'
  | 'door'

export type Entry =
  | Sample
  | LoggedRequest
  | CrowdEventOf<Heeded>
  | { readonly type: 'input'; readonly atMs: number; readonly actor: string }
  /** Of any other, only the time counts. */
  | { readonly type: 'other'; readonly atMs: number }

/** Turns the text of one format into entries. */
export interface Reader {
  readonly warnings: readonly Problem[]
  /** Takes whole lines, each ended by \n. */
  read(text: string): void
  /** Takes what follows the last \n, which a crash may have cut short. */
  end(rest: string): void
}

export const badRecording = (
  file: string | undefined,
  line: number | undefined,
  message: string,
  remedy: string,
) => new DroverError({ code: 'bad-recording', file, line, message, remedy })

export const skippedLine = (file: string | undefined, line: number): Problem => ({
  code: 'cut-off',
  severity: 'warning',
  file,
  line,
  message: 'The last line is not whole, or may not be, so it was left out.',
  remedy: 'That is usual after a crash.',
})

const MOST_QUOTED = 60

/** Some of a user's text, for a message. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text)

/** Beyond this a double has no digits left for a millisecond or a step. */
const LARGEST = 2 ** 50

export const isNumber = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) < LARGEST
