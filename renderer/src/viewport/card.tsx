import { X } from 'lucide-react'
import type { ReactNode } from 'react'

/** What a tool shows over the viewport. */
export function Card({
  title,
  onClose,
  children,
}: {
  title: string
  onClose: () => void
  children: ReactNode
}): ReactNode {
  return (
    <section className="navmesh-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button className="button icon" aria-label={`Close: ${title}`} title="Close" onClick={onClose}>
          <X />
        </button>
      </header>
      {children}
    </section>
  )
}
