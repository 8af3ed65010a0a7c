import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'
import { preview } from 'vite'
import { onTestFinished } from 'vitest'

function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  const found = process.env.DROVER_CHROMIUM ?? onPath.find(existsSync)
  if (!found) throw new Error('There is no chromium on the PATH. Install it, or name one in DROVER_CHROMIUM.')
  return found
}

/** Serves what Vite has built in a folder, and opens it in Chromium until the test ends. */
export async function openSite(root: string) {
  const server = await preview({ root, configFile: false, preview: { host: '127.0.0.1', port: 0 } })
  onTestFinished(() => server.close())
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  })
  onTestFinished(() => browser.close())

  // Without a GPU, each pixel costs time.
  const page = await browser.newPage({ viewport: { width: 480, height: 300 } })
  const [fetched, errors]: string[][] = [[], []]
  page.on('request', (request) => fetched.push(request.url()))
  page.on('pageerror', ({ message }) => errors.push(message))
  await page.goto(server.resolvedUrls!.local[0])
  return { page, fetched, errors }
}
