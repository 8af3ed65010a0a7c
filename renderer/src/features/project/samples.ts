import type { FileSet } from '@drover/core/internal/project'
import { decodeText } from '@drover/core/internal/text'
import { isDocument } from '../../state/documents/index.ts'
import battlegroundPicture from './pictures/battleground.jpg'
import dungeonPicture from './pictures/dungeon.jpg'
import fieldPicture from './pictures/field.jpg'

export interface Sample {
  /** Its folder under resources/samples. */
  readonly id: string
  readonly title: string
  readonly summary: string
  readonly pictureUrl: string
  /** The one that it opens on. */
  readonly scenarioName: string
}

export const SAMPLES: readonly Sample[] = [
  {
    id: 'dungeon',
    title: 'Dungeon',
    summary: 'A party of five meets a boss with a void zone and a fearing shout.',
    pictureUrl: dungeonPicture,
    scenarioName: 'boss-fight',
  },
  {
    id: 'battleground',
    title: 'Battleground',
    summary: 'A warlord fears a player, a party and a pet beside a sea cliff. Take the keys yourself.',
    pictureUrl: battlegroundPicture,
    scenarioName: 'shout',
  },
  {
    id: 'field',
    title: 'Field',
    summary: 'A raid of 40 crosses open ground to fight a giant.',
    pictureUrl: fieldPicture,
    scenarioName: 'raid-of-40',
  },
]

const FOLDER = '../../../../resources/samples/'
const URLS = import.meta.glob<string>('../../../../resources/samples/**/*', {
  query: '?url',
  import: 'default',
  eager: true,
})

export async function fetchSample({ id }: Sample): Promise<FileSet> {
  const prefix = `${FOLDER}${id}/`
  const entries = Object.entries(URLS)
    .filter(([source]) => source.startsWith(prefix))
    .map(async ([source, url]) => {
      const path = source.slice(prefix.length)
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer())
      return [path, isDocument(path) ? decodeText(bytes) : bytes] as const
    })
  return Object.fromEntries(await Promise.all(entries))
}
