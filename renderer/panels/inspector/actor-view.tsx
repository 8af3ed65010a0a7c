import { coordinates, figure } from '@drover/core/internal/problems'
import { scenarioPath } from '@drover/core/internal/project'
import { memberIds } from '@drover/core/internal/scenario'
import { toWorld } from '@drover/core/internal/space'
import type { Run } from '@drover/core/internal/trace'
import type { ReactNode } from 'react'
import { frameActors } from '../../commands/view-commands.ts'
import { CommandButton } from '../../controls/command-button.tsx'
import { SourceTag } from '../../controls/source-tag.tsx'
import { useResults } from '../../engine/results.ts'
import { Facts, Section } from '../../forms/document-form.tsx'
import { useActor } from '../../playback/use-actor.ts'
import { driverOf, sourceColour } from '../../view/source-colours.ts'
import { useScenario, useView } from '../../view/view-store.ts'
import { Gone, TitleBar } from './title-bar.tsx'

export function ActorView({ id }: { id: string }): ReactNode {
  const scenarioName = useView((view) => view.scenarioName)
  const actors = useScenario()?.actors ?? []
  const run = useResults((results) => results.played?.run)
  const index = actors.findIndex((actor) => actor.id === id || memberIds(actor).includes(id))
  const actor = actors[index]
  const track = run?.recording.actors.find((candidate) => candidate.id === id)
  if (!actor && !track) return <Gone id={id} />

  const statistics = run?.statistics[id]
  return (
    <>
      <TitleBar title={id} file={scenarioPath(scenarioName!)} path={['actors', index]}>
        <CommandButton command={frameActors} />
      </TitleBar>
      <div className="scroll">
        <Facts
          facts={{
            Kind: track?.kind ?? actor?.kind,
            Class: actor?.class,
            Role: track?.role,
            Team: track?.team,
            Leader: actor?.leader,
            'Starts at': actor && coordinates(actor.position),
          }}
        />
        {track && <Now id={id} />}
        {statistics && <Requests statistics={statistics} />}
      </div>
    </>
  )
}

function Now({ id }: { id: string }): ReactNode {
  const frame = useResults((results) => results.geometry?.frame)
  const name = useActor(id, (actor) => driverOf(actor).name)
  const colour = useActor(id, (actor) => driverOf(actor).colour)
  const position = useActor(id, (actor) => frame && coordinates(toWorld(frame, actor.position)))
  const target = useActor(id, (actor) => actor.target?.id ?? 'nobody')
  return (
    <Section title="At the playhead">
      <Facts
        facts={
          name && colour
            ? { 'Moved by': <SourceTag name={name} colour={colour} />, Position: position, Fighting: target }
            : { State: 'removed' }
        }
      />
    </Section>
  )
}

function Requests({ statistics }: { statistics: Run['statistics'][string] }): ReactNode {
  const { total, accepted, rejected, conflictsResolved, directCommands, wouldRefuse, bySource } = statistics
  return (
    <Section title="Its arbiter, over the whole run">
      <Facts
        facts={{
          Requests: `${figure(total)}: ${figure(accepted)} accepted, ${figure(rejected)} refused`,
          'Conflicts resolved': figure(conflictsResolved),
          'Direct commands': directCommands ? figure(directCommands) : undefined,
          'Would be refused': wouldRefuse ? figure(wouldRefuse) : undefined,
        }}
      />
      <table className="table">
        <thead>
          <tr>
            <th>Source</th>
            <th>Requests</th>
            <th>Walks</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(bySource).map(([source, { requests, executions }]) => (
            <tr key={source}>
              <th>
                <SourceTag name={source} colour={sourceColour(source)} />
              </th>
              <td>{requests}</td>
              <td>{executions}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  )
}
