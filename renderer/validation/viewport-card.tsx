import type { ReactNode } from 'react'

/** What the navmesh tool in use has found, over a corner of the viewport. */
export function NavmeshCard(): ReactNode {
  return null
}
