// oxlint-disable-next-line typescript/triple-slash-reference -- every program that imports this file needs those modules' types
/// <reference path="./draco.d.ts" />
import { BufferUtils } from '@gltf-transform/core'
import wasmUri from 'draco3dgltf/draco_decoder_gltf.wasm?url&inline'
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js'

/** The bundler inlines the decoder, so it needs neither a file nor the network. */
export const dracoDecoder = createDecoder({ wasmBinary: BufferUtils.createBufferFromDataURI(wasmUri) })
