#!/usr/bin/env node
import { Command } from 'commander'

const program = new Command('worldwright').description('A voxel world-design tool.')

try {
  await program.parseAsync()
} catch (error) {
  console.error((error as Error).message)
  process.exit(1)
}
