import {
  filesOfNavMesh,
  idleMarkupOf,
  isMmap,
  isRewritten,
  rewrittenMmtile,
  SAME_END_YARDS,
} from '../bake/opened/index.ts'
import type { AgentBake } from '../bake/tiles/index.ts'
import { counted, DroverError } from '../problems/index.ts'
import { forAgent, PROJECT_FILE, type Link } from '../project/index.ts'
import { cellOf, placeOfTile, linkAt, NavMesh, Tile, type Polygon } from '../runtime/navigation/index.ts'
import { sameBytes } from '../settings/index.ts'
import { distance, toLocal, type Frame } from '../space/index.ts'
import { warn, type Exporter, type ExportInput } from './exporter.ts'

export const mmtileExporter: Exporter = {
  format: 'mmtile',
  title: 'Server tiles (mmtile)',
  help: "The opened tiles that the project's links and unwalkable areas change, under their own names and in their own version.",
  onServer:
    'Keep the originals, copy these over them in its mmaps folder, and restart it. Nothing is baked or compiled.',
  defaultFileName: 'mmtiles',
  writesFolder: true,
  async export(input) {
    const { project } = input
    if (!project.navmesh || !isMmap(project.navmesh.file)) throw noServerTiles()
    const { agents, geometry } = await input.bake()
    const { data, tileFiles = [], changedTiles } = agents[0]!
    await requireAttachedLinks(input, agents[0]!, geometry.frame)
    for (const warning of idleMarkupOf(project, data, geometry.frame)) warn(input, warning)

    const paths = filesOfNavMesh({ ...project.navmesh, tiles: [...tileFiles] }).slice(1)
    const files: Record<string, Uint8Array> = {}
    const restored: string[] = []
    for (const [index, name] of tileFiles.entries()) {
      const changed = changedTiles?.get(index)
      const present = await input.readBeside?.(name)
      const isOurs = present !== undefined && isRewritten(present)
      if (!changed && !isOurs) continue
      const original = (await input.read(paths[index]!))!
      const isOriginal = present !== undefined && sameBytes(present, original)
      if (present && !isOurs && !isOriginal) throw notOurs(name)
      if (changed) files[name] = rewrittenMmtile(original, name, new Tile(changed))
      else if (!isOriginal) {
        // An earlier export's tile would otherwise keep a fix that has since been taken back.
        files[name] = original
        restored.push(name)
      }
    }
    if (restored.length > 0) {
      warn(input, {
        code: 'tiles-restored',
        message: `The folder has ${counted(restored.length, 'tile')} that the project no longer changes, now the original again: ${restored.join(', ')}.`,
        remedy: 'Copy these to the server too.',
      })
    }
    if (Object.keys(files).length === 0) {
      warn(input, {
        code: 'no-changed-tiles',
        message: 'No tile has changed, so there is none to write.',
        remedy: 'Add a link, or a volume of an area that is not walkable.',
      })
    }
    return files
  },
}

/** A server drops a link that it cannot attach without a word, and the fix would then seem to have been made. */
async function requireAttachedLinks(
  input: ExportInput,
  { agent, data }: AgentBake,
  frame: Frame,
): Promise<void> {
  const { project } = input
  const places = new Set(data.tiles.map((bytes) => placeOfTile(bytes).join()))
  const links = forAgent(project.links, agent.id).filter(({ id, from }) => {
    const { x, z } = cellOf(toLocal(frame, from), data.tileYards)
    if (!project.navmesh!.window || places.has(`${x},${z}`)) return true
    const message = `The link "${id}" starts outside the window of tiles, and is left out.`
    warn(input, {
      code: 'navmesh-window',
      message,
      remedy: 'Open its window, and export to the same folder.',
    })
    return false
  })
  if (links.length === 0) return
  const navmesh = await NavMesh.create(data)
  const attached = navmesh.graph.polygons.filter(({ isLink, exits }) => isLink && exits.length === 2)
  navmesh.dispose()
  const isFor = (link: Link, { tile, index }: Polygon): boolean =>
    (['from', 'to'] as const).every(
      (end) => distance(linkAt(tile, index)[end], toLocal(frame, link[end])) < SAME_END_YARDS,
    )
  const loose = links.filter((link) => !attached.some((polygon) => isFor(link, polygon)))
  if (loose.length === 0) return
  throw new DroverError(
    loose.map((link) => ({
      code: 'link-unconnected',
      file: PROJECT_FILE,
      path: ['links', project.links.indexOf(link)],
      message: `The link "${link.id}" does not connect, and a server would drop it without a word.`,
      remedy:
        'Validate to see why. Both ends must lie on the navmesh, in one opened tile or in two that touch.',
    })),
  )
}

const noServerTiles = (): DroverError =>
  new DroverError({
    code: 'no-server-tiles',
    message: "This export changes a server's own tiles, and the project has opened none.",
    remedy: "Open the map's .mmap, with File > Open navmesh or drover import.",
  })

const notOurs = (file: string): DroverError =>
  new DroverError({
    code: 'already-exists',
    file,
    message: 'The folder has another tile of this name, which Drover did not write. It would be lost.',
    remedy: 'Export to a folder of its own.',
  })
