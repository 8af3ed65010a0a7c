// A comparison or a search can take minutes, and the designer goes on editing.
import { MAP_FOLDER } from '@drover/core/internal/project'
import type { OpenProject } from './open-project.ts'

/** Gives a function that lists the maps, and the documents that `matters` picks, which have changed since. */
export async function trackInputs(
  { folder, project, documents }: OpenProject,
  matters: (document: string) => boolean,
): Promise<() => Promise<string[]>> {
  const named = [...project.maps, ...(project.navmesh ? [project.navmesh] : [])].map(({ file }) => file)
  // A map's companions lie beside it.
  const maps = [...new Set([...named, ...(await folder.list(MAP_FOLDER))])]
  const stampsNow = () => Promise.all(maps.map((path) => folder.stamp(path)))
  const stamps = await stampsNow()

  return async () => {
    const [texts, now] = [await folder.documents(), await stampsNow()]
    return [
      ...Object.keys({ ...documents, ...texts }).filter(
        (path) => matters(path) && texts[path] !== documents[path],
      ),
      ...maps.filter((_, index) => now[index] !== stamps[index]),
    ]
  }
}
