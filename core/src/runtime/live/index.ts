export { newPairing, parsePairing, proofOf, randomHex, type Pairing } from './pairing.ts'
export {
  gameMessage,
  HANG_UPS,
  LOOPBACK,
  MOST_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  readMessage,
  type GameMessage,
  type LinkNews,
  type LinkState,
  type RecordBatch,
  type StudioMessage,
} from './protocol.ts'
