import type { CrowdEvent } from './events.ts'

interface Subscription {
  readonly hear: (event: CrowdEvent) => void
  readonly types: ReadonlySet<CrowdEvent['type']>
}

/** Holds events until the crowd is at rest, so that a listener may call it, or throw, and spoil no tick. */
export class EventStream {
  #subscriptions: readonly Subscription[] = []
  #wanted = new Set<CrowdEvent['type']>()
  #waiting: CrowdEvent[] = []
  #isDelivering = false

  /** Ask this before making an event that costs much, or comes often. */
  wants(type: CrowdEvent['type']): boolean {
    return this.#subscriptions.length > 0 && this.#wanted.has(type)
  }

  emit(event: CrowdEvent): void {
    if (this.wants(event.type)) this.#waiting.push(event)
  }

  /** Gives a function that ends the subscription. */
  subscribe(hear: Subscription['hear'], types: readonly CrowdEvent['type'][]): () => void {
    const subscription = { hear, types: new Set(types) }
    this.#subscribeOnly([...this.#subscriptions, subscription])
    return () => this.#subscribeOnly(this.#subscriptions.filter((other) => other !== subscription))
  }

  /** Delivers all that is waiting, in order, and with it whatever the listeners cause. None is lost to an error. */
  deliver(onError: (error: unknown) => void): void {
    if (this.#isDelivering || this.#waiting.length === 0) return
    this.#isDelivering = true
    for (const event of this.#waiting) {
      for (const { hear, types } of this.#subscriptions) {
        try {
          if (types.has(event.type)) hear(event)
        } catch (error) {
          onError(error)
        }
      }
    }
    this.#waiting = []
    this.#isDelivering = false
  }

  #subscribeOnly(subscriptions: readonly Subscription[]): void {
    this.#subscriptions = subscriptions
    this.#wanted = new Set(subscriptions.flatMap(({ types }) => [...types]))
  }
}
