import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { thirdPartyNotices } from './plugin.ts'

const packageOf = (name, files) =>
  Object.entries({
    'package.json': JSON.stringify({ name, version: '1.2.3', license: 'MIT', type: 'module' }),
    'index.js': `console.log('${name}')`,
    ...files,
  }).map(([path, text]) => [`node_modules/${name}/${path}`, text])

/** Bundles `entry` among these packages, and gives the notices. */
async function noticesOf(entry, packages) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'drover-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const files = Object.entries(packages).flatMap(([name, contents]) => packageOf(name, contents))
  for (const [path, text] of [...files, ['entry.js', entry], ['worker.js', "import 'in-worker'"]]) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  const notices = thirdPartyNotices('Preface')
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [notices.collect(), notices.write()],
    worker: { plugins: () => [notices.collect()] },
    build: { write: false, assetsInlineLimit: 0, rolldownOptions: { input: join(root, 'entry.js') } },
  })
  return output.find(({ fileName }) => fileName === 'THIRD-PARTY-NOTICES.txt').source
}

test('code, a worker and a font are credited, and a package that is only installed is not', async () => {
  const text = await noticesOf(
    "import '@scope/code'; import 'font/face.css'; new Worker(new URL('./worker.js', import.meta.url))",
    {
      '@scope/code': { LICENSE: 'Terms of the code', 'NOTICE.md': 'Its notice' },
      'in-worker': { 'licence.md': 'Terms of the worker' },
      font: { LICENSE: 'Terms of the font', 'face.css': '@font-face { src: url(a.woff2) }', 'a.woff2': 'a' },
      unused: { LICENSE: 'Other terms' },
    },
  )
  expect(text).toMatch(/@scope\/code 1\.2\.3 \(MIT\)\n=+\n\nTerms of the code\n\nIts notice/)
  expect(text).toContain('Terms of the worker')
  expect(text).toContain('Terms of the font')
  expect(text).not.toContain('unused')
})

test('a package without a licence fails the build', async () => {
  await expect(noticesOf("import 'bare'", { bare: {} })).rejects.toThrow(/bare 1\.2\.3 .* holds no licence/)
})

test('WebAssembly fails the build until its contents are listed, and then they are credited', async () => {
  const files = { LICENSE: 'Terms', 'index.js': 'WebAssembly.instantiate(new Uint8Array())' }
  await expect(noticesOf("import 'opaque'", { opaque: files })).rejects.toThrow('brings WebAssembly')
  expect(await noticesOf("import '@recast-navigation/wasm'", { '@recast-navigation/wasm': files })).toMatch(
    /Recast and Detour.*The text of Zlib.*must not be misrepresented/s,
  )
})
