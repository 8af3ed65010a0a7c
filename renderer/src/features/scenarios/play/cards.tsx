import type { ActorSnapshot } from '@drover/core/internal/analysis/trace'
import { KEYS, type Key } from '@drover/core/internal/runtime/commands'
import { outlasting } from '@drover/core/internal/simulation/scenario'
import type { ReactNode } from 'react'
import { useList, useScenario, useStore, useStudio } from '../../../state/hooks.ts'
import { livePlay, playerIn } from '../../../state/playback/play.ts'
import { shownTime } from '../../../state/playback/playback.ts'
import { session } from '../../../state/session.ts'
import { driverOf } from '../../../state/source-colours.ts'
import { view } from '../../../state/view.ts'
import { Card } from '../../../viewport/card.tsx'
import { legendOf } from '../../../viewport/legend.ts'
import { SourceTag } from '../../../widgets/source-tag.tsx'
import { keepPlay } from './play.tsx'

const KEY_CAPS: Record<Key, string> = { forward: 'W', back: 'S', left: 'A', right: 'D', jump: 'Space' }
const HELD_BY = { stun: 'Stunned', sleep: 'Asleep', confuse: 'Confused', root: 'Rooted', fear: 'Feared' }

/** Why the keys do nothing, if that is so. */
function hindranceOf(player: ActorSnapshot | undefined): string | undefined {
  if (!player) return 'You have been removed from the world.'
  const { control, caster, condition } = player
  if (condition === 'dead') return 'You are dead. Stop, and play again.'
  if (control === 'fear')
    return `Feared${caster ? ` by ${caster.id}` : ''}: the fear steers, and your keys do nothing.`
  if (control) return `${HELD_BY[control]}: your keys do nothing until it ends.`
  return condition === 'casting' ? 'Casting: you stand still until it is done.' : undefined
}

export function PlayHud(): ReactNode {
  const keys = useStudio(() => livePlay.keys)
  const cameraFollows = useStudio(() => livePlay.cameraFollows)
  const hindrance = useStore(livePlay, ({ frame }) => frame && hindranceOf(playerIn(frame)))
  const colour = useStore(
    livePlay,
    ({ frame }) => driverOf({ source: undefined, control: frame && playerIn(frame)?.control }).colour,
  )
  return (
    <div className="play-hud" data-hindered={hindrance !== undefined} style={{ '--colour': colour }}>
      <div className="play-keys">
        {KEYS.map((key) => (
          <kbd key={key} title={key} data-held={keys.includes(key)}>
            {KEY_CAPS[key]}
          </kbd>
        ))}
        <small>Drag turns · Esc stops</small>
        <label>
          <input
            type="checkbox"
            checked={cameraFollows}
            onChange={(event) => livePlay.set({ cameraFollows: event.target.checked })}
          />
          Camera follows
        </label>
      </div>
      <p role="status">{hindrance}</p>
      <LiveLegend />
    </div>
  )
}

/** The colours on show now. It stands in for the legend of the last full run. */
function LiveLegend(): ReactNode {
  const colours = useList(() =>
    Object.fromEntries(legendOf(livePlay.frame?.recording, true).map(({ name, colour }) => [name, colour])),
  )
  return (
    <ul className="legend" aria-label="Legend of the play">
      {Object.entries(colours).map(([name, colour]) => (
        <li key={name}>
          <SourceTag name={name} colour={colour} />
        </li>
      ))}
    </ul>
  )
}

export function TakeCard(): ReactNode {
  const take = useStudio(() => livePlay.take)
  const scenarioName = useStudio(() => view.scenarioName)
  const projectId = useStore(session, ({ project }) => project?.id)
  const scenario = useScenario()
  if (!take || !scenario || take.scenarioName !== scenarioName || take.projectId !== projectId) return null

  const lateCount = Object.values(outlasting(scenario, take)).flat().length
  return (
    <Card
      title={`You played ${shownTime(take.durationMs)}`}
      onClose={() => livePlay.set({ take: undefined })}
    >
      <p className="dim">
        Keep it, and the scenario replays your keys and ends here.
        {lateCount > 0 && ` It loses the events and expectations that come later (${lateCount}).`}
      </p>
      <small className="ellipsis">
        Hash <output aria-label="Hash of the play">{take.traceHash}</output>
      </small>
      <footer>
        <button className="button primary" onClick={() => keepPlay(false)}>
          Keep
        </button>
        <button className="button" onClick={() => keepPlay(true)}>
          Keep in a copy
        </button>
      </footer>
    </Card>
  )
}
