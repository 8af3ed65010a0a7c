import { Clapperboard, SlidersHorizontal, type LucideIcon } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { isEnabled, type Command, type SharedCommand } from '../../state/commands.ts'
import { documents, scenarioNamesOf } from '../../state/documents/index.ts'
import { TUNING_GROUPS } from '../../state/documents/tuning-groups.ts'
import { useList, useScenario, useStore, useStudio } from '../../state/hooks.ts'
import { backToScenario, onShow } from '../../state/playback/on-show.ts'
import { useActor } from '../../state/playback/use-actor.ts'
import { results } from '../../state/results/results.ts'
import { PLAY_TOOL } from '../../state/scenario-editor.ts'
import { driverOf } from '../../state/source-colours.ts'
import { select, view, type NamedSelection } from '../../state/view.ts'
import { frameSelection } from '../../viewport/frame-commands.ts'
import { CommandButton } from '../../widgets/command-button.tsx'
import { KIND_ICONS } from '../../widgets/kind-icons.ts'
import { WindowedRows } from '../../widgets/windowed-rows.tsx'
import { LevelTree } from './level-tree.tsx'
import './outliner.css'

export default function Outliner(): ReactNode {
  return (
    <div className="scroll outliner">
      <Heading title="Level" command="import" />
      <LevelTree />
      <Scenarios />
      <Heading title="Tuning" />
      {TUNING_GROUPS.map(({ key, title }) => (
        <Item key={key} kind="tuning" id={key} icon={SlidersHorizontal} label={title} />
      ))}
    </div>
  )
}

function Scenarios(): ReactNode {
  const names = useList(() => scenarioNamesOf(documents))
  const current = useStudio(() => view.scenarioName)
  const isBaked = useStore(results, (results) => results.baked !== undefined)
  const actors = useScenario()?.actors ?? []
  function renderActor(index: number): ReactNode {
    const { id, kind } = actors[index]!
    return (
      <Item key={id} kind="actor" id={id} icon={KIND_ICONS[kind]} label={id} frame={frameSelection}>
        <DriverDot id={id} />
      </Item>
    )
  }
  return (
    <>
      <Heading title="Scenarios" command="add-scenario" />
      {names.length === 0 && (
        <small>
          {isBaked ? 'Add one with +, to put bots on the map' : 'Add one once the level is baked'}
        </small>
      )}
      {names.map((name) => (
        <Fragment key={name}>
          <Item
            kind="scenario"
            id={name}
            icon={Clapperboard}
            label={name}
            onSelect={() => view.set({ scenarioName: name })}
          />
          {name === current && <WindowedRows count={actors.length} renderRow={renderActor} />}
        </Fragment>
      ))}
    </>
  )
}

function DriverDot({ id }: { id: string }): ReactNode {
  const name = useActor(id, (actor) => driverOf(actor).name)
  const colour = useActor(id, (actor) => driverOf(actor).colour)
  const isOfAnotherRun = useStudio(() => view.tool === PLAY_TOOL || onShow.feed !== undefined)
  return !isOfAnotherRun && colour && <span className="swatch" title={name} style={{ '--colour': colour }} />
}

function Heading({ title, command }: { title: string; command?: SharedCommand }): ReactNode {
  return (
    <h3>
      {title}
      {command && <CommandButton command={command} />}
    </h3>
  )
}

interface ItemProps extends NamedSelection {
  readonly icon: LucideIcon
  readonly label: string
  /** What a double click does. */
  readonly frame?: Command
  readonly onSelect?: () => void
  readonly children?: ReactNode
}

function Item({ kind, id, icon: Icon, label, frame, onSelect, children }: ItemProps): ReactNode {
  const isSelected = useStore(view, ({ selection }) => selection?.kind === kind && selection.id === id)
  return (
    <button
      className={`row ${kind}-row`}
      title={label}
      aria-current={isSelected}
      onClick={() => {
        if (kind === 'actor') backToScenario()
        onSelect?.()
        select({ kind, id })
      }}
      onDoubleClick={() => frame && isEnabled(frame) && frame.run()}
    >
      <Icon className="dim" />
      <span className="spacer ellipsis">{label}</span>
      {children}
    </button>
  )
}
