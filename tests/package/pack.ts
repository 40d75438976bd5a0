import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CHECKOUT, install, npm } from './installed.ts'

/** Packs the project, and installs it outside the checkout. */
export default async function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'worldwright package '))
  await npm(CHECKOUT, 'pack', '--pack-destination', folder)
  const [tarball] = readdirSync(folder)
  provide('folder', folder)
  provide('project', await install(join(folder, 'from a tarball'), join(folder, tarball)))
  return () => rmSync(folder, { recursive: true })
}
