import { figure } from '@drover/core/internal/problems'
import { useMemo, type ReactNode } from 'react'
import { SourceTag } from '../../widgets/source-tag.tsx'
import { squareYardsOf, type Patch } from './patches.ts'

export function PatchLegend({ patches }: { patches: readonly Patch[] | undefined }): ReactNode {
  const sizes = useMemo(() => patches?.map(squareYardsOf), [patches])
  return (
    <ul className="patch-legend">
      {patches?.map(({ name, colour }, index) => (
        <li key={name}>
          <SourceTag name={name} colour={colour} />{' '}
          <small>{figure(sizes![index]!, sizes![index]! < 100 ? 1 : 0)} yd²</small>
        </li>
      ))}
    </ul>
  )
}
