import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // Without a GPU, one window's WebGL keeps every core busy.
  workers: 1,
  timeout: 150_000,
  expect: { timeout: 30_000 },
  // Playwright now and then loses a call into Electron's main process ("promise was garbage collected").
  // A test that passes only when run again is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  forbidOnly: true,
  reporter: 'list',
})
