import { Clapperboard, SlidersHorizontal, type LucideIcon } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import type { Command } from '../../commands/command.ts'
import { addScenario } from '../../commands/edit-commands.ts'
import { importMap } from '../../commands/file-commands.ts'
import { runCommand } from '../../commands/index.ts'
import { frameSelection } from '../../commands/view-commands.ts'
import { CommandButton } from '../../controls/command-button.tsx'
import { WindowedRows } from '../../controls/windowed-rows.tsx'
import { scenarioNamesOf, useDocuments } from '../../documents/index.ts'
import { LevelTree } from '../../editor/outliner/level-tree.tsx'
import { useResults } from '../../engine/results.ts'
import { useActor } from '../../playback/use-actor.ts'
import { KIND_ICONS } from '../../scenarios/kind-icons.ts'
import { PLAY_TOOL } from '../../scenarios/store.ts'
import { driverOf } from '../../view/source-colours.ts'
import { select, useScenario, useView, type NamedSelection } from '../../view/view-store.ts'
import { TUNING_GROUPS } from '../inspector/tuning-view.tsx'
import './outliner.css'

export default function Outliner(): ReactNode {
  return (
    <div className="scroll outliner">
      <Heading title="Level" command={importMap} />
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
  const names = useDocuments(useShallow(scenarioNamesOf))
  const current = useView((view) => view.scenarioName)
  const isBaked = useResults((results) => results.baked !== undefined)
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
      <Heading title="Scenarios" command={addScenario} />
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
            onSelect={() => useView.setState({ scenarioName: name })}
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
  // During Play it would be the colour from another run.
  const isLive = useView(({ tool }) => tool === PLAY_TOOL)
  return !isLive && colour && <span className="swatch" title={name} style={{ '--colour': colour }} />
}

function Heading({ title, command }: { title: string; command?: Command }): ReactNode {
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
  const isSelected = useView(({ selection }) => selection?.kind === kind && selection.id === id)
  return (
    <button
      className={`row ${kind}-row`}
      title={label}
      aria-current={isSelected}
      onClick={() => {
        onSelect?.()
        select({ kind, id })
      }}
      onDoubleClick={() => frame && runCommand(frame.id)}
    >
      <Icon className="dim" />
      <span className="spacer ellipsis">{label}</span>
      {children}
    </button>
  )
}
