// npm runs this after `npm ci`, before `npm pack`, and in its own clone when it installs from a git URL.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const { npm_execpath: npmScript, npm_config_global: global, npm_config_install_links: copies } = process.env

const npm = (...args) =>
  execFileSync(process.execPath, [npmScript, ...args, '--global=false'], { stdio: 'inherit' })

// For a git URL, npm passes `--global` on to the install in its clone. That fetches no tools, and without
// `--install-links` it leaves a link to the clone, which npm then deletes before it reports success.
if (global === 'true' && !existsSync('node_modules/vite')) {
  if (copies !== 'true') {
    console.error(
      'npm would leave a broken link in place of drover. Run the same command with --install-links.',
    )
    process.exit(1)
  }
  npm('ci', '--include=dev', '--ignore-scripts')
}
npm('run', 'build:cli')
