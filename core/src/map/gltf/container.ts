// The outside of a glTF or GLB file, which is read without the library.
import type { GLTF } from '@gltf-transform/core'
import { decodeText } from '../../text/index.ts'
import { cutShort, damagedMap, viewOf } from '../map-mesh.ts'

const GLB = { magic: 0x46546c67, binaryChunk: 0x004e4942, headerBytes: 20 }

export function unpack(path: string, bytes: Uint8Array): { json: GLTF.IGLTF; binary?: Uint8Array } {
  const view = viewOf(bytes)
  if (bytes.length < GLB.headerBytes || view.getUint32(0, true) !== GLB.magic)
    return { json: parseJson(bytes, path) }

  const declared = view.getUint32(8, true)
  if (view.getUint32(4, true) !== 2)
    throw damagedMap(path, 'This is not glTF 2.0, the only version that Drover reads.')
  if (declared > bytes.length) throw cutShort(path, bytes.length, declared)
  const jsonEnd = GLB.headerBytes + view.getUint32(12, true)
  const json = parseJson(bytes.subarray(GLB.headerBytes, jsonEnd), path)
  const hasBinary = jsonEnd + 8 <= declared && view.getUint32(jsonEnd + 4, true) === GLB.binaryChunk
  return hasBinary ? { json, binary: bytes.subarray(jsonEnd + 8, declared) } : { json }
}

/** Some exporters escape spaces and accents in a URI, and some do not. */
export const fileNameOf = (uri: string): string =>
  uri.replace(/(%[\da-f]{2})+/gi, (escaped) => decodeURIComponent(escaped))

function parseJson(bytes: Uint8Array, path: string): GLTF.IGLTF {
  let json: Partial<GLTF.IGLTF> | null
  try {
    json = JSON.parse(decodeText(bytes)) as Partial<GLTF.IGLTF> | null
  } catch {
    throw damagedMap(path, 'This is neither a binary glTF nor valid JSON.')
  }
  if (json?.asset?.version !== '2.0')
    throw damagedMap(path, 'This is not glTF 2.0, the only version that Drover reads.')
  return json as GLTF.IGLTF
}
