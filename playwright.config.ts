import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // Without a GPU, one window's WebGL keeps every core busy.
  workers: 1,
  timeout: 150_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
})
