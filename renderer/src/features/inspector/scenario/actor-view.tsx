import type { Run } from '@drover/core/internal/analysis/trace'
import { coordinates, figure } from '@drover/core/internal/problems'
import { memberIds } from '@drover/core/internal/runtime/commands'
import { toWorld } from '@drover/core/internal/space'
import { ArrowLeft, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { entryIndexOf, removeEntry, showScenario } from '../../../actions/scenario-edits.ts'
import { scenarioFile } from '../../../state/documents/index.ts'
import { useScenario, useStudio } from '../../../state/hooks.ts'
import { onShow } from '../../../state/playback/on-show.ts'
import { useActor } from '../../../state/playback/use-actor.ts'
import { results } from '../../../state/results/results.ts'
import { driverOf, sourceColour } from '../../../state/source-colours.ts'
import { view } from '../../../state/view.ts'
import { frameSelection } from '../../../viewport/frame-commands.ts'
import { CommandButton } from '../../../widgets/command-button.tsx'
import { DocumentForm, Facts, Section } from '../../../widgets/forms/document-form.tsx'
import { IconButton } from '../../../widgets/icon-button.tsx'
import { LastRunNote } from '../../../widgets/last-run-note.tsx'
import { SourceTag } from '../../../widgets/source-tag.tsx'
import { Gone, TitleBar } from '../title-bar.tsx'
import { ActorForm } from './actor-form.tsx'
import { EntryList } from './entry-list.tsx'

/** An entry of the scenario, a member of a group, or a companion that has no entry. */
export function ActorView({ id }: { id: string }): ReactNode {
  const file = scenarioFile(useStudio(() => view.scenarioName) ?? '')
  const scenario = useScenario()
  const run = useStudio(() => results.played?.run)
  const feed = useStudio(() => onShow.feed)
  const index = scenario ? entryIndexOf(scenario, id) : -1
  const entry = scenario?.actors[index]
  const track = run?.recording.actors.find((candidate) => candidate.id === id)
  if (feed) return <WatchedActor id={id} />
  if (!scenario || !(entry ?? track)) return <Gone id={id} />

  const about = entry?.id === id ? [id, ...memberIds(entry)] : [id, entry?.id ?? id]
  const statistics = run?.statistics[id]
  return (
    <>
      <TitleBar title={id} file={file} path={['actors', index]}>
        <IconButton label="Back to the scenario" icon={ArrowLeft} onClick={showScenario} />
        <CommandButton command={frameSelection} />
        {entry?.id === id && (
          <IconButton
            label={`Delete ${id}`}
            icon={Trash2}
            disabled={scenario.actors.length === 1}
            onClick={() => void removeEntry('actors', index)}
          />
        )}
      </TitleBar>
      <LastRunNote />
      {!entry && (
        <p className="panel-note">
          This {track?.kind} comes with its owner’s class. To edit it or name it in an event, place one and
          give it that owner.
        </p>
      )}
      <DocumentForm file={file}>
        {track && <Now id={id} />}
        {entry && (
          <>
            <EntryList list="events" scenario={scenario} about={about} />
            <EntryList list="expect" scenario={scenario} about={about} />
            <Section title={entry.id === id ? 'At the start' : `Its group, ${entry.id}`}>
              <ActorForm scenario={scenario} index={index} />
            </Section>
          </>
        )}
        {statistics && <Requests statistics={statistics} />}
      </DocumentForm>
    </>
  )
}

/** One of a recording, or of a scenario that is not saved: there is nothing to edit. */
function WatchedActor({ id }: { id: string }): ReactNode {
  return (
    <>
      <div className="panel-bar">
        <h2 className="ellipsis spacer">{id}</h2>
        <CommandButton command={frameSelection} />
      </div>
      <Now id={id} />
    </>
  )
}

function Now({ id }: { id: string }): ReactNode {
  const frame = useStudio(() => results.geometry?.frame)
  const name = useActor(id, (actor) => driverOf(actor).name)
  const colour = useActor(id, (actor) => driverOf(actor).colour)
  const position = useActor(id, (actor) => frame && coordinates(toWorld(frame, actor.position)))
  const isSimulated = useStudio(() => onShow.played !== undefined)
  const isDriven = useActor(id, ({ source, control }) => (source ?? control) !== undefined)
  const target = useActor(id, (actor) => actor.target?.id ?? 'nobody')
  const health = useActor(id, ({ healthPercent, condition }) =>
    [`${healthPercent}%`, condition].filter(Boolean).join(', '),
  )
  return (
    <Section title="At the playhead">
      <Facts
        facts={
          name && colour
            ? {
                'Moved by': isSimulated || isDriven ? <SourceTag name={name} colour={colour} /> : undefined,
                Position: position,
                ...(isSimulated && { Health: health, Fighting: target }),
              }
            : { State: 'not in the world' }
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
