import {
  Accessor,
  GLB_BUFFER,
  Logger,
  WebIO,
  type Document,
  type GLTF,
  type JSONDocument,
} from '@gltf-transform/core'
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions'
import { DroverError, figure } from '../../problems/index.ts'
import { MOST_FILE_BYTES, MOST_VERTICES, tooLarge } from '../limits.ts'
import { damagedMap, type MapSource } from '../map-mesh.ts'
import { fileNameOf, unpack } from './container.ts'

const GEOMETRY_EXTENSIONS = [
  KHRDracoMeshCompression,
  EXTMeshoptCompression,
  KHRMeshQuantization,
  EXTMeshGPUInstancing,
]
const COSMETIC_EXTENSION = /texture|material|light|animation|xmp|audio|visibility/i

/** The geometry of a glTF or GLB file, decompressed. Textures are never read, so a missing one blocks nothing. */
export async function loadDocument(source: MapSource): Promise<{ json: GLTF.IGLTF; document: Document }> {
  const { json, binary } = unpack(source.path, source.bytes)
  const resources: JSONDocument['resources'] = binary ? { [GLB_BUFFER]: new Uint8Array(binary) } : {}
  keepOnlyGeometry(json, source.path)
  for (const { uri } of json.buffers ?? []) {
    if (uri && !uri.startsWith('data:')) resources[uri] = await readBuffer(source, uri)
  }

  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(GEOMETRY_EXTENSIONS)
  if (json.extensionsUsed?.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    const { dracoDecoder } = await import('./draco-decoder.ts')
    io.registerDependencies({ 'draco3d.decoder': await dracoDecoder })
  }
  if (json.extensionsUsed?.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder')
    await MeshoptDecoder.ready
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder })
  }
  checkBufferLengths({ json, resources }, source.path)
  checkAccessors(json, source.path)
  return { json, document: await io.readJSON({ json, resources }) }
}

function keepOnlyGeometry(json: GLTF.IGLTF, file: string): void {
  const isGeometry = (name: string): boolean =>
    GEOMETRY_EXTENSIONS.some((known) => known.EXTENSION_NAME === name)
  const unknown = json.extensionsRequired?.find((name) => !isGeometry(name) && !COSMETIC_EXTENSION.test(name))
  if (unknown) {
    const message = `The file requires the glTF extension ${unknown}, which Drover cannot read.`
    throw new DroverError({
      code: 'unsupported-map',
      file,
      message,
      remedy: 'Export it without that extension.',
    })
  }

  json.extensionsRequired = json.extensionsRequired?.filter(isGeometry)
  json.extensionsUsed = json.extensionsUsed?.filter(isGeometry)
  json.materials = json.materials?.map(({ doubleSided }) => ({ doubleSided }))
  json.images = json.textures = json.samplers = json.animations = undefined
}

async function readBuffer({ path, readCompanion }: MapSource, uri: string): Promise<Uint8Array<ArrayBuffer>> {
  const name = fileNameOf(uri)
  const bytes = await readCompanion(name)
  if (bytes) return new Uint8Array(bytes)
  const message = `Its geometry is in "${name}", which is missing.`
  throw new DroverError({
    code: 'missing-file',
    file: path,
    message,
    remedy: 'Put that file beside the map, or export one .glb.',
  })
}

function checkBufferLengths({ json, resources }: JSONDocument, path: string): void {
  for (const [index, { uri, byteLength }] of (json.buffers ?? []).entries()) {
    // A later buffer without a URI is only a placeholder for what meshopt unpacks.
    const bytes = uri === undefined && index > 0 ? undefined : resources[uri ?? GLB_BUFFER]
    if (bytes && bytes.length < byteLength) {
      throw damagedMap(
        path,
        `"${uri ?? path}" is cut short: it has ${figure(bytes.length)} of ${figure(byteLength)} bytes.`,
      )
    }
  }
}

/** The library allocates whatever a count asks for, and reads past the end of a view into its neighbour. */
function checkAccessors({ accessors = [], bufferViews = [], buffers = [] }: GLTF.IGLTF, path: string): void {
  bufferViews.forEach(({ buffer, byteOffset = 0, byteLength }, index) => {
    if (byteLength > MOST_FILE_BYTES || byteOffset + byteLength > (buffers[buffer]?.byteLength ?? 0))
      throw damagedMap(path, `Buffer view ${index} reaches beyond its buffer.`)
  })
  accessors.forEach(({ bufferView, byteOffset = 0, count, type, componentType }, index) => {
    if (count > MOST_VERTICES) throw tooLarge(`Accessor ${index} has ${figure(count)} entries.`, path)
    if (bufferView === undefined) return
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType)
    const { byteStride = size, byteLength = 0 } = bufferViews[bufferView] ?? {}
    if (byteOffset + (count - 1) * byteStride + size > byteLength)
      throw damagedMap(path, `Accessor ${index} reaches beyond its buffer view.`)
  })
}
