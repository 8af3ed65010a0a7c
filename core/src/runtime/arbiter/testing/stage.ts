import type { Vec3 } from '../../../space/index.ts'
import { parseTuning } from '../../tuning/index.ts'
import { Arbiter, type EndCause, type MoveRequest, type MoverStatus } from '../index.ts'

/** A mover that goes nowhere by itself, and notes what it is told. Points west of x = -100 are unreachable. */
export class PuppetMover {
  at: Vec3 = [0, 0, 0]
  state: MoverStatus = 'idle'
  plans = 0
  readonly others = new Map<string, Vec3>([['leader', [10, 0, 0]]])
  readonly started: MoveRequest[] = []
  readonly walks: (readonly Vec3[])[] = []

  position = (): Vec3 => this.at
  locate = (id: string): Vec3 | undefined => this.others.get(id)
  status = (): MoverStatus => this.state

  plan(request: MoveRequest): MoveRequest | undefined {
    this.plans++
    return request.goal.kind === 'point' && request.goal.point[0] < -100 ? undefined : request
  }

  start(route: MoveRequest): void {
    this.started.push(route)
    this.state = 'moving'
  }

  walk(waypoints: readonly Vec3[]): void {
    this.walks.push(waypoints)
    this.state = 'moving'
  }

  stop(): void {
    this.state = 'idle'
  }
}

export function to(source: string, point: Vec3, flags: Partial<MoveRequest> = {}): MoveRequest {
  return { source, goal: { kind: 'point', point }, ...flags }
}

/** An arbiter with a puppet mover and a clock that the test turns. */
export function stage(overrides: object = {}, worldUnitsPerYard = 1) {
  let nowMs = 0
  const mover = new PuppetMover()
  const ends: [string, EndCause][] = []
  const warnings: string[] = []
  const arbiter = new Arbiter({
    tuning: parseTuning(overrides),
    worldUnitsPerYard,
    now: () => nowMs,
    mover,
    onEnd: ({ source }, cause) => ends.push([source, cause]),
    onWarning: ({ message }) => warnings.push(message),
  })
  const wait = (ms: number): void => {
    nowMs += ms
    arbiter.update()
  }
  const ask = (...request: Parameters<typeof to>) => arbiter.request(to(...request)).outcome
  return { arbiter, mover, ends, warnings, wait, ask }
}
