/**
 * Builds the package when it is installed or packed. It is plain JavaScript because no tool may be installed yet:
 * for `npm install --global <git URL>`, npm installs no tools in its temporary clone, and leaves a link to that
 * clone where it is about to unpack the package.
 */
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import process from 'node:process'

const here = realpathSync('.')
if (process.env.npm_config_global === 'true' && !existsSync('node_modules')) {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'worldwright')
  if (basename(here).startsWith('git-clone') && existsSync(installed) && realpathSync(installed) === here) {
    unlinkSync(installed)
    mkdirSync(installed)
  }
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' })
}
// In a checkout, each `npx worldwright` links the folder anew, and so comes here.
const alreadyBuilt =
  process.env.npm_command === 'exec' && ['dist/index.html', 'lib/cli/main.js'].every(existsSync)
if (!alreadyBuilt) execSync('npm run --silent build', { stdio: 'inherit' })
