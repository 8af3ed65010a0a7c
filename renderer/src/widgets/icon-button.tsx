import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

export function IconButton(props: {
  label: string
  icon: LucideIcon
  disabled?: boolean
  onClick: () => void
}): ReactNode {
  const { label, icon: Icon, ...rest } = props
  return (
    <button className="button icon" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  )
}
