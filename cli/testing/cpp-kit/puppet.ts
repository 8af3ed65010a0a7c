// The twin of cpp-kit/tests/puppet.hpp: each method does it to the core's arbiter, and writes the order.
import {
  Arbiter,
  type MoveRequest,
  type MoverStatus,
  type RequestResult,
  type Tuning,
  type Vec3,
} from '@drover/core'
import type { DroverError } from '@drover/core/internal/problems'
import type { World } from '@drover/core/internal/space'
import { ifAny, real, worldOf, type Script } from './script.ts'

export type Tagged = MoveRequest & { readonly tag: number }

const STATUSES = ['moving', 'idle', 'lost']
const FAULTS = ['unknown-source', 'bad-request', 'direct-command']

function wordsOf({ source, goal, tag, sprint = false, hold = false, force = false }: Tagged) {
  return [source, Object.values(goal), tag, sprint, hold, force]
}

export class Puppet {
  readonly #script: Script
  readonly #arbiter: Arbiter<Tagged, Tagged>
  readonly #others = new Map<string, Vec3 | undefined>()
  readonly #faults = new Set<string>()
  readonly #scene = {
    nowMs: 0,
    at: [0, 0, 0] as Vec3,
    status: 'idle' as MoverStatus,
    hasRoutes: true,
    isControlled: false,
  }
  #reaction: Tagged | undefined

  /** The program must have this tuning in force. */
  constructor(script: Script, tuning: Tuning, world: World) {
    const scene = this.#scene
    this.#script = script
    this.#arbiter = new Arbiter({
      ...world,
      tuning,
      now: () => scene.nowMs,
      isControlled: () => scene.isControlled,
      mover: {
        position: () => scene.at,
        locate: (id) => this.#others.get(id),
        status: () => scene.status,
        plan(request) {
          script.say('plan', request.tag)
          return scene.hasRoutes ? request : undefined
        },
        start({ tag }) {
          script.say('start', tag)
          scene.status = 'moving'
        },
        stop() {
          script.say('stop')
          scene.status = 'idle'
        },
      },
      onResult: (result, { tag }) => script.say('result', tag, resultOf(result)),
      onEnd: ({ tag }, cause) => {
        script.say('end', tag, cause)
        const next = this.#reaction
        this.#reaction = undefined
        if (next) this.#ask('request', next)
      },
      onWarning: ({ code, message }) => this.#fault(code, message.split(' ')[0]!),
    })
    script.order('arbiter', worldOf(world))
  }

  setTime(nowMs: number): void {
    this.#script.order('time', (this.#scene.nowMs = nowMs))
  }

  place(at: Vec3): void {
    this.#script.order('at', (this.#scene.at = at))
  }

  setStatus(status: MoverStatus): void {
    this.#script.order('status', STATUSES.indexOf((this.#scene.status = status)))
  }

  setRoutes(hasRoutes: boolean): void {
    if (hasRoutes !== this.#scene.hasRoutes) this.#script.order('routes', (this.#scene.hasRoutes = hasRoutes))
  }

  setControlled(isControlled: boolean): void {
    this.#script.order('controlled', (this.#scene.isControlled = isControlled))
  }

  /** The others are `0` and `1`. */
  placeOther(id: string, at: Vec3 | undefined): void {
    this.#others.set(id, at)
    this.#script.order('other', id, ifAny(at))
  }

  /** It will be asked for from within the listener, at the next ending. */
  react(request: Tagged): void {
    this.#script.order('react', wordsOf((this.#reaction = request)))
  }

  /** This and the next five give the order's index. */
  ask(how: 'request' | 'command', request: Tagged): number {
    this.#ask(how, request)
    return this.#decided(how, wordsOf(request))
  }

  post(request: Tagged): number {
    try {
      this.#arbiter.post(request)
      this.#script.say('kept', true)
    } catch {
      this.#script.say('kept', false)
    }
    return this.#decided('post', wordsOf(request))
  }

  cancel(source: string): number {
    this.#catching(source, () => this.#arbiter.cancel(source))
    return this.#decided('cancel', source)
  }

  yieldToControl(): number {
    this.#arbiter.yieldToControl()
    return this.#decided('yield')
  }

  update(): number {
    this.#arbiter.update()
    return this.#decided('update')
  }

  /** The kit takes up a reload at its next update. `index` counts the confs that the program has been given. */
  retune(index: number, tuning: Tuning): number {
    this.#script.order('tuning', index)
    this.#arbiter.setTuning(tuning)
    return this.update()
  }

  wouldAccept(source: string): void {
    this.#script.say(this.#arbiter.wouldAccept(source))
    this.#script.order('would', source)
  }

  resetStatistics(): void {
    this.#arbiter.resetStatistics()
    this.#script.order('reset')
  }

  tellStatistics(): void {
    const { acceptanceRate, executionRate, bySource, recent, ...counts } = this.#arbiter.statistics
    const sources = Object.keys(bySource)
      .sort()
      .map((source) => [source, Object.values(bySource[source]!)])
    this.#script.say(
      Object.values(counts),
      real(acceptanceRate),
      real(executionRate),
      sources,
      recent.map(resultOf),
    )
    this.#script.order('statistics')
  }

  #ask(how: 'request' | 'command', request: Tagged): void {
    this.#script.say(
      'gave',
      this.#catching(request.source, () => this.#arbiter[how](request).outcome) ?? 'invalid',
    )
  }

  /** What the core throws, the kit reports. */
  #catching<Result>(source: string, act: () => Result): Result | undefined {
    try {
      return act()
    } catch (error) {
      this.#fault((error as DroverError).problems[0]!.code, source)
      return undefined
    }
  }

  #fault(code: string, source: string): void {
    if (!this.#faults.has(code + source)) this.#script.say('fault', FAULTS.indexOf(code), source)
    this.#faults.add(code + source)
  }

  #decided(...order: Parameters<Script['order']>): number {
    const arbiter = this.#arbiter
    this.#script.say('active', arbiter.currentSource, arbiter.activeRequest?.tag ?? 0, arbiter.hasPending)
    this.#script.say(arbiter.isSprinting, arbiter.isMoving, arbiter.msSinceLastMovement)
    this.#script.say(real(arbiter.targetPosition), real(arbiter.distanceToTargetYards))
    return this.#script.order(...order)
  }
}

function resultOf({ source, outcome, atMs, position, blockedBy, displaced, direct, wouldBe }: RequestResult) {
  return [source, outcome, atMs, real(position), blockedBy, displaced, direct, wouldBe]
}
