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
import { buffersInUse, renameMeshopt } from './meshopt.ts'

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
  renameMeshopt(json)
  keepOnlyGeometry(json, source.path)
  giveSparsePartsTheirOffsets(json)
  const inUse = buffersInUse(json)
  for (const [index, { uri, byteLength }] of (json.buffers ?? []).entries()) {
    if (!inUse.has(index)) continue
    if (uri && !uri.startsWith('data:')) resources[uri] = await readBuffer(source, uri)
    const { length = byteLength } = resources[uri ?? GLB_BUFFER] ?? {}
    if (length < byteLength) {
      const message = `"${uri ?? source.path}" is cut short: it has ${figure(length)} of ${figure(byteLength)} bytes.`
      throw damagedMap(source.path, message)
    }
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

/** Where they leave an offset out it is 0, but the library would give them their accessor's. */
function giveSparsePartsTheirOffsets({ accessors = [] }: GLTF.IGLTF): void {
  for (const { sparse } of accessors) {
    for (const part of sparse ? [sparse.indices, sparse.values] : []) part.byteOffset ??= 0
  }
}

/** The library allocates whatever a count asks for, and reads past the end of a view into its neighbour. */
function checkAccessors({ accessors = [], bufferViews = [], buffers = [] }: GLTF.IGLTF, path: string): void {
  bufferViews.forEach(({ buffer, byteOffset = 0, byteLength }, index) => {
    if (byteLength > MOST_FILE_BYTES || byteOffset + byteLength > (buffers[buffer]?.byteLength ?? 0))
      throw damagedMap(path, `Buffer view ${index} reaches beyond its buffer.`)
  })
  function overruns({ bufferView, byteOffset = 0, count, type, componentType }: GLTF.IAccessor): boolean {
    if (bufferView === undefined) return false
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType)
    const { byteStride = size, byteLength = 0 } = bufferViews[bufferView] ?? {}
    return byteOffset + (count - 1) * byteStride + size > byteLength
  }
  accessors.forEach((accessor, index) => {
    const { count, sparse } = accessor
    if (count > MOST_VERTICES) throw tooLarge(`Accessor ${index} has ${figure(count)} entries.`, path)
    const sparseParts: GLTF.IAccessor[] = sparse
      ? [
          { ...sparse.indices, count: sparse.count, type: 'SCALAR' },
          { ...accessor, ...sparse.values, count: sparse.count },
        ]
      : []
    if ([accessor, ...sparseParts].some(overruns))
      throw damagedMap(path, `Accessor ${index} reaches beyond its buffer view.`)
  })
}
