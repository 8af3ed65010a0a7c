// Stands for the types of @exodus/bytes, which would bring Node's into the core and the studio. See tsconfig.base.json.
export function legacyHookDecode(bytes: Uint8Array, encodingWithoutMark?: string): string
export class TextDecoder {
  constructor(encoding: string)
  decode(bytes: Uint8Array, options: { stream: boolean }): string
}
