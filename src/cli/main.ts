#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { addConvert } from './convert.ts'
import { addExport } from './export.ts'
import { addInfo } from './info.ts'
import { addNew } from './new.ts'
import { addServe } from './serve.ts'
import { addSurvey } from './survey.ts'

const EXAMPLES = `
Examples:
  worldwright --port 8080 --no-open
  worldwright new --preset archipelago --seed tern --out isles.json
  worldwright export isles.json --area=-512,-512,512,512 --out isles.zip
  worldwright survey isles.json --set water.level=70 --area=0,0,256,256
  worldwright info castle.litematic
  worldwright convert castle.litematic castle.schem`

const program = new Command('worldwright')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('after', EXAMPLES)
for (const add of [addServe, addNew, addExport, addSurvey, addInfo, addConvert]) add(program)

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit())

try {
  await program.parseAsync()
} catch (error) {
  console.error((error as Error).message)
  process.exit(1)
}
