import type { GLTF } from '@gltf-transform/core'

const [EXT, KHR] = ['EXT_meshopt_compression', 'KHR_meshopt_compression']

/** The library knows only the older name. The newer extension has the same layout, and one decoder reads both. */
export function renameMeshopt(json: GLTF.IGLTF): void {
  const renamed = (name: string): string => (name === KHR ? EXT : name)
  json.extensionsUsed = json.extensionsUsed?.map(renamed)
  json.extensionsRequired = json.extensionsRequired?.map(renamed)
  for (const { extensions } of json.bufferViews ?? [])
    if (extensions?.[KHR]) extensions[EXT] = extensions[KHR]
}

/** A compressed view also names a fallback buffer, which is only for readers that cannot unpack it. */
export function buffersInUse({ bufferViews = [], extensionsUsed }: GLTF.IGLTF): Set<number> {
  const isCompressed = extensionsUsed?.includes(EXT)
  return new Set(
    bufferViews.map(({ buffer, extensions }) => {
      const compressed = isCompressed ? (extensions?.[EXT] as { buffer: number } | undefined) : undefined
      return compressed?.buffer ?? buffer
    }),
  )
}
