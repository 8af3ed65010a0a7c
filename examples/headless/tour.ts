// What a game does with a crowd beyond the first steps: its own behaviour, events, a new tuning, errors and disposal.
import { readFileSync } from 'node:fs'
import { DroverError, parseTuning } from '@drover/core'
import { Crowd, loadLevel, type GameBehaviour } from '@drover/core/crowd'

const level = await loadLevel(readFileSync('exported/drover.level'))
const tuning = parseTuning(readFileSync('exported/drover-tuning.json', 'utf8'))

const escort: GameBehaviour = {
  name: 'escort',
  source: 'ESCORT',
  suits: (actor) => actor.class === 'paladin',
  think: () => (crowd.get('king') ? { follow: { target: 'king', distanceYards: 2 } } : undefined),
}
const crowd = new Crowd({ level, tuning, sources: { ESCORT: 130 }, behaviours: [escort] })

const stopListening = crowd.listen(
  ({ actor, source, control }) => console.log(`${actor}: ${control ?? source ?? 'idle'}`),
  ['state'],
)

crowd.add({ id: 'king', kind: 'bot', position: [-58, 0, 0] })
crowd.add({ id: 'guard', kind: 'bot', class: 'paladin', position: [-60, 0, 5] })
crowd.apply({ type: 'request', actor: 'king', source: 'QUEST', point: [8, 0, 0] })
crowd.step(3000)

crowd.setTuning({ ...tuning, priorities: { ...tuning.priorities, LOOT: 140 } })
crowd.apply({ type: 'request', actor: 'guard', source: 'LOOT', point: [-57, 0, -17] })
crowd.step(1000)

try {
  crowd.apply({ type: 'request', actor: 'kign', source: 'QUEST', point: [0, 0, 0] })
} catch (error) {
  if (!(error instanceof DroverError)) throw error
  console.log(error.code, error.message)
}

stopListening()
crowd.remove('king')
level.dispose()
