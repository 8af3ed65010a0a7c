import type { Scenario } from '@drover/core/internal/simulation/scenario'
import { effect, untracked } from '@preact/signals-core'
import { useCallback, useRef, useSyncExternalStore } from 'react'
import type { Derived, Standing } from './derived.ts'
import { holdsSame } from './store.ts'
import { currentScenario } from './view.ts'

/** Renders again when what `read` gives is another value. A list made afresh needs `useList`. */
export function useStudio<Value>(read: () => Value): Value {
  const subscribe = useCallback(
    (onChange: () => void) =>
      effect(() => {
        try {
          read()
        } catch {
          // What it reads may be gone, and the component about to go with it. If not, React meets the error itself.
        }
        untracked(onChange)
      }),
    [read],
  )
  return useSyncExternalStore(subscribe, read)
}

/** As `useStudio`, for a part of one store, or else for all of it. */
export function useStore<State>(source: { readonly now: State }): State
export function useStore<State, Part>(source: State, partOf: (state: State) => Part): Part
export function useStore(source: { readonly now: unknown }, partOf?: (state: unknown) => unknown): unknown {
  return useStudio(() => (partOf ? partOf(source) : source.now))
}

/** Renders again only when the list or record holds other things. */
export function useList<List extends object>(read: () => List): List {
  const last = useRef<List>(undefined)
  return useStudio(() => {
    const list = read()
    return holdsSame(list, last.current) ? last.current! : (last.current = list)
  })
}

export const useDerived = <Value>(derived: Derived<Value>): Standing<Value> =>
  useStudio(() => derived.standing)

export const useScenario = (): Scenario | undefined => useStudio(currentScenario)
