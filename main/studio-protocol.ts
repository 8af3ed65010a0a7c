import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { protocol, session, type WebContents } from 'electron'

const SCHEME = 'drover'
export const STUDIO_URL = `${SCHEME}://studio/`

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
}

/** Must run before the app is ready. */
export function registerStudioScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** Serves the built studio from `root`, and shuts the page off from everything else. */
export function serveStudio(root: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = join(root, decodeURIComponent(new URL(url).pathname).replace(/^\/$/, 'index.html'))
    const body = file.startsWith(root + sep) ? await readFile(file).catch(() => undefined) : undefined
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: { 'content-type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream' },
    })
  })

  const { defaultSession } = session
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    (_request, answer) => answer({ cancel: true }),
  )
  defaultSession.setPermissionRequestHandler((_page, permission, answer) =>
    answer(permission === 'clipboard-sanitized-write'),
  )
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([])
}

/** Keeps a window on the page that it was given. */
export function confine(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.on('will-navigate', (event) => event.preventDefault())
}
