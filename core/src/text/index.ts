export { decodeChunks, decodeText, encodeText, isUtf16 } from './decode-text.ts'
