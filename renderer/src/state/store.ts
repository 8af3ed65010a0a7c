// The studio's state is signals. Whatever reads one, in a computed value, a component or a frame, follows it.
import { batch, computed, effect, signal, untracked } from '@preact/signals-core'

type Listener<Value> = (now: Value, before: Value) => void

/** Named values, read as plain properties. Each is followed on its own. */
export type Store<State> = Readonly<State> & Handle<State>

interface Handle<State> {
  /** All of it, as it will stay through later changes. */
  readonly now: State
  readonly set: (change: Partial<State> | ((now: State) => Partial<State>)) => void
  readonly reset: () => void
  readonly watch: (listener: Listener<State>) => () => void
}

export function store<State extends object>(initial: State): Store<State> {
  const fields = new Map(Object.entries(initial).map(([key, value]) => [key, signal<unknown>(value)]))
  const whole = computed(
    () => Object.fromEntries([...fields].map(([key, { value }]) => [key, value])) as State,
  )
  const set: Handle<State>['set'] = (change) =>
    batch(() => {
      const changed = typeof change === 'function' ? change(whole.peek()) : change
      for (const [key, value] of Object.entries(changed)) fields.get(key)!.value = value
    })
  const made: Handle<State> = {
    get now() {
      return whole.value
    },
    set,
    reset: () => set(initial),
    watch: (listener: Listener<State>) => watch(() => whole.value, listener),
  }
  for (const [key, field] of fields) Object.defineProperty(made, key, { get: () => field.value })
  return made as State & Handle<State>
}

/** Calls back after each change of what `read` gives, until the function returned is called. */
export function watch<Value>(read: () => Value, listener: Listener<Value>): () => void {
  let last = untracked(read)
  return effect(() => {
    const [before, now] = [last, read()]
    last = now
    if (now !== before) untracked(() => listener(now, before))
  })
}

/** A function of the state that is worked out again only when something that it read has changed. */
export function cached<Value>(read: () => Value): () => Value {
  const value = computed(read)
  return () => value.value
}

/** Whether two lists or records hold the very same things. */
export function holdsSame(a: object | undefined, b: object | undefined): boolean {
  if (!a || !b) return a === b
  const entries = Object.entries(a)
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => Object.is(value, Reflect.get(b, key)))
  )
}
