import { raised } from '@drover/core/internal/space'
import { Tag } from 'lucide-react'
import type { Layer } from '../../viewport/layer.ts'
import { drawnHeightYards } from '../../viewport/layers/actors.ts'
import type { ShownActor } from '../../viewport/shown.ts'

/** More labels would hide what they name. In a crowd, one stands for a whole group. */
const MOST_LABELS = 12
const KINDS_BY_NOTE = ['player', 'npc', 'bot', 'summon', 'totem']

interface Named {
  readonly text: string
  /** The one that carries the label. */
  readonly actor: ShownActor
}

export const actorLabelLayer: Layer = {
  id: 'labels',
  toggle: { label: 'Names and sources', icon: Tag },
  create:
    ({ labels, orbit }) =>
    ({ actors, recording }) => {
      const sources = recording?.sources ?? []
      for (const { text, actor } of namedAmong(actors)) {
        const { position, driver, source, control, condition, isSelected } = actor
        const at = raised(position, drawnHeightYards(actor, orbit) * (condition === 'dead' ? 0.4 : 1.1))
        const shownSource = source && (isSelected ? source : shortName(source, sources))
        labels.keepClearBelow(at)
        labels.add({ at, text, colour: driver.colour, detail: control ?? condition ?? shownSource })
      }
    },
}

function namedAmong(actors: readonly ShownActor[]): Named[] {
  const noteOf = ({ actor }: Named): number =>
    actor.isSelected ? -1 : KINDS_BY_NOTE.indexOf(actor.track.kind)
  const isCrowd = actors.length > MOST_LABELS
  const counted = actors.filter(
    ({ track, isSelected }) => !isCrowd || isSelected || !['summon', 'totem'].includes(track.kind),
  )
  const groups = Map.groupBy(counted, ({ track: { id }, isSelected }) =>
    isCrowd && !isSelected ? id.replace(/-\d+$/, '') : id,
  )
  return [...groups]
    .map(([name, members]) =>
      members.length === 1
        ? { text: members[0]!.track.id, actor: members[0]! }
        : { text: `${name} ×${members.length}`, actor: members[0]! },
    )
    .sort((a, b) => noteOf(a) - noteOf(b))
    .slice(0, MOST_LABELS)
}

/** As few leading words as tell a source from the others: ROLE for ROLE_POSITIONING. */
function shortName(source: string, sources: readonly string[]): string {
  const words = source.split('_')
  const starts = words.map((_, index) => words.slice(0, index + 1).join('_'))
  return (
    starts.find((start) => sources.every((other) => other === source || !other.startsWith(start))) ?? source
  )
}
