import type { Node, Root, Scene } from '@gltf-transform/core'
import { DroverError } from '../../problems/index.ts'
import type { SceneChoice } from '../map-mesh.ts'

interface Chosen {
  /** Those with triangles, parents first. */
  readonly nodes: readonly Node[]
  readonly scenes?: SceneChoice
}

/** The scene of this name, or else the default one. If that is empty, the first that is not. */
export function chooseScene(
  root: Root,
  wanted: string | undefined,
  hasTriangles: (node: Node) => boolean,
): Chosen {
  function nodesUnder(tops: readonly Node[]): Node[] {
    const found: Node[] = []
    for (const top of tops) top.traverse((node) => found.push(node))
    return found.filter(hasTriangles)
  }
  const all = root.listScenes()
  if (all.length === 0) return { nodes: nodesUnder(root.listNodes().filter((node) => !node.getParentNode())) }

  const filled = namesOf(all)
    .map((name, index) => ({ name, scene: all[index]!, nodes: nodesUnder(all[index]!.listChildren()) }))
    .filter(({ nodes }) => nodes.length > 0)
  const [first] = filled
  if (!first) return { nodes: [] }
  const names = filled.map(({ name }) => name)
  const chosen =
    wanted === undefined
      ? (filled.find(({ scene }) => scene === root.getDefaultScene()) ?? first)
      : filled.find(({ name }) => name === wanted)
  if (chosen) return { nodes: chosen.nodes, scenes: { names, chosen: chosen.name } }
  throw new DroverError({
    code: 'no-such-scene',
    message: `It has no scene "${wanted!}" with triangles.`,
    remedy: `Choose ${names.map((name) => `"${name}"`).join(' or ')}.`,
  })
}

/** A scene's name may be missing or repeated. Then its index tells it apart. */
function namesOf(scenes: readonly Scene[]): string[] {
  const taken = new Set<string>()
  return scenes.map((scene, index) => {
    let name = scene.getName() || `scene ${index}`
    while (taken.has(name)) name += ` (${index})`
    taken.add(name)
    return name
  })
}
