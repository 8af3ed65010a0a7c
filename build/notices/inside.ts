// What a package's own licence file does not tell: other people's work that is compiled or copied into it.

export interface Part {
  readonly name: string
  readonly copyright: string
  /** The name of a text in `licences/`, or the address of a licence that asks for no more than that. */
  readonly licence: string
}

const EMSCRIPTEN: readonly Part[] = [
  { name: 'The Emscripten runtime', copyright: '2010-2014 Emscripten authors', licence: 'MIT' },
  { name: 'musl libc', copyright: '2005-2020 Rich Felker, et al.', licence: 'MIT' },
  {
    name: 'libc++, with the LLVM exceptions to its licence',
    copyright: 'the contributors to the LLVM Project',
    licence: 'Apache-2.0',
  },
]

/** Every package that brings WebAssembly must be here, if only to say that there is nothing more in it. */
export const INSIDE: Readonly<Partial<Record<string, readonly Part[]>>> = {
  '@recast-navigation/wasm': [
    { name: 'Recast and Detour', copyright: '2009-2010 Mikko Mononen', licence: 'Zlib' },
    ...EMSCRIPTEN,
  ],
  draco3dgltf: [{ name: 'Draco', copyright: 'The Draco Authors', licence: 'Apache-2.0' }, ...EMSCRIPTEN],
  meshoptimizer: [],
  // These are the crates whose paths `strings` finds in the binary. Each may be taken under Apache-2.0.
  '@dimforge/rapier3d-deterministic-compat': [
    { name: 'Rapier, Parry, nalgebra and glamx', copyright: 'their authors', licence: 'Apache-2.0' },
    {
      name: "Rust's standard library, dlmalloc, ena, glam, hashbrown, indexmap, js-sys, once_cell, smallvec, wasm-bindgen and web-time",
      copyright: 'their authors',
      licence: 'Apache-2.0',
    },
  ],
  'monaco-editor': [
    { name: 'DOMPurify', copyright: 'Cure53 and other contributors', licence: 'Apache-2.0' },
    {
      name: 'vscode-json-languageservice and the Visual Studio Code libraries that it uses',
      copyright: 'Microsoft Corporation',
      licence: 'MIT',
    },
    {
      name: 'The Codicons font',
      copyright: 'Microsoft Corporation',
      licence: 'https://creativecommons.org/licenses/by/4.0/',
    },
  ],
}
