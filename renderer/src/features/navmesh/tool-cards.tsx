import { BAKE_STAGES } from '@drover/core/internal/bake/tiles'
import { coordinates, figure, formatProblem } from '@drover/core/internal/problems'
import type { ReactNode } from 'react'
import { applyFix } from '../../actions/level-edits.ts'
import { useStore, useStudio } from '../../state/hooks.ts'
import { freshProject } from '../../state/results/navmesh.ts'
import { view } from '../../state/view.ts'
import { Card } from '../../viewport/card.tsx'
import { Facts } from '../../widgets/forms/document-form.tsx'
import { Select } from '../../widgets/select.tsx'
import { PatchLegend } from './patch-legend.tsx'
import { toneOf } from './path-tone.ts'
import { pathTest, sightTest, spotExplanation, tileStages } from './questions.ts'
import { shownStage } from './shown-patches.ts'
import { probes } from './store.ts'

export const TOOL_CARDS = {
  why: { title: 'Why can’t I walk here?', Body: Why, answer: spotExplanation },
  path: { title: 'Path', Body: Path, answer: pathTest },
  sight: { title: 'Sight', Body: Sight, answer: sightTest },
  stages: { title: 'Bake stages', Body: Stages, answer: tileStages },
}
const PATH_TONES = { good: 'good', warning: 'severity-warning', error: 'severity-error' }

export function ToolCard(): ReactNode {
  const tool = useStudio(() => view.tool) as keyof typeof TOOL_CARDS
  const failure = useStudio(
    () => tool in TOOL_CARDS && TOOL_CARDS[tool].answer.failure?.map(formatProblem).join(' '),
  )
  const isFresh = useStudio(() => freshProject() !== undefined)
  if (!(tool in TOOL_CARDS)) return null
  const { title, Body } = TOOL_CARDS[tool]
  return (
    <Card title={title} onClose={() => view.set({ tool: 'select' })}>
      {!isFresh ? (
        <p className="dim">This waits for the navmesh to be baked.</p>
      ) : failure ? (
        <p className="severity-error">{failure}</p>
      ) : (
        <Body />
      )}
    </Card>
  )
}

function Why(): ReactNode {
  const spot = useStudio(() => probes.spot)
  const why = useStudio(() => spotExplanation.current)
  if (!why)
    return (
      <p className="dim">{spot ? 'Baking its tile, and trying changes…' : 'Click any surface of the map.'}</p>
    )
  const { stage, message, position, measured, limit, unit = '', fix } = why
  const quantity = (value: number | undefined): string | undefined =>
    value === undefined ? undefined : `${figure(value)}${unit === '°' ? '' : ' '}${unit}`
  const isWalkable = stage === 'walkable'
  return (
    <>
      <p className={isWalkable ? 'good' : undefined}>{message}</p>
      <Facts
        facts={{
          At: coordinates(position),
          Stage: isWalkable ? undefined : stage,
          Measured: quantity(measured),
          Limit: quantity(limit),
        }}
      />
      {fix && (
        <footer>
          <p>
            {fix.title}.{' '}
            {stage !== 'pruned' && stage !== 'server-filter' && (
              <span className="dim">Tried on this tile, and it works.</span>
            )}
          </p>
          <button className="button primary" onClick={() => applyFix(fix)}>
            Apply
          </button>
        </footer>
      )}
      {!fix && measured !== undefined && (
        <p className="dim">No change of setting that was tried makes it walkable. Change the map here.</p>
      )}
    </>
  )
}

function Path(): ReactNode {
  const path = useStudio(() => pathTest.value)
  return (
    <Ends names={['start', 'goal']}>
      {path && <p className={PATH_TONES[toneOf(path)]}>{path.message}</p>}
    </Ends>
  )
}

function Sight(): ReactNode {
  const sight = useStudio(() => sightTest.value)
  return (
    <Ends names={['viewer', 'target']}>
      {sight && <p className={sight.isClear ? 'good' : 'severity-error'}>{sight.message}</p>}
    </Ends>
  )
}

function Ends({ names, children }: { names: [string, string]; children: ReactNode }): ReactNode {
  const { from, to } = useStore(probes)
  if (!from || !to) return <p className="dim">Click the map to place the {names[from ? 1 : 0]}.</p>
  return (
    <>
      {children}
      <footer>
        <p className="dim">Drag either end, or click to move the {names[1]}.</p>
        <button className="button" onClick={() => probes.set({ from: undefined, to: undefined })}>
          Clear
        </button>
      </footer>
    </>
  )
}

function Stages(): ReactNode {
  const stage = useStudio(() => probes.stage)
  const stages = useStudio(() => tileStages.value)
  const patches = useStudio(shownStage)
  if (!stages) return <p className="dim">Click the map to choose a tile.</p>
  const order = BAKE_STAGES.findIndex((other) => other.stage === stage)
  return (
    <>
      <footer>
        <p>
          Tile ({stages.x}, {stages.z}), after
        </p>
        <Select
          label="Stage"
          value={order}
          choices={BAKE_STAGES.map((_, index) => index)}
          nameOf={(index) => `${index + 1}. ${BAKE_STAGES[index]!.title}`}
          onChange={(index) => probes.set({ stage: BAKE_STAGES[index]!.stage })}
        />
      </footer>
      <p className="dim">{BAKE_STAGES[order]!.help}</p>
      <PatchLegend patches={patches} />
    </>
  )
}
