/** Block states as builders need them: by template, turned, and with a property changed. */
import { WOODS } from '../../../../blocks/families.ts'
import { reorient } from '../../../../blocks/orientation.ts'
import { blockId, builtInBlock, MAX_STATES } from '../../../../blocks/registry.ts'
import type { Properties } from '../../../../blocks/types.ts'
import { cached } from '../../../../math/memo.ts'
import type { Materials } from '../data/styles.ts'

const ids = new Map<string, number>()

function idOf(text: string): number {
  return cached(ids, text, blockId)
}

function fullBlockOf(family: string): string {
  if (WOODS.some((wood) => wood === family)) return `${family}_planks`
  if (family === 'quartz') return 'quartz_block'
  return family.endsWith('brick') || family.endsWith('tile') ? `${family}s` : family
}

/** The id of a block text that may name materials in braces. */
export function resolveBlock(template: string, materials: Materials): number {
  return idOf(
    template.replace(/\{(\w+)(\.block)?\}/g, (_, key: keyof Materials, full?: string) =>
      full ? fullBlockOf(materials[key]) : materials[key],
    ),
  )
}

/** The same block with other values for those of the properties that it has. */
export function withProperties(id: number, changes: Properties): number {
  const { name, properties } = builtInBlock(id)
  let list = ''
  for (const key in properties) list += `,${key}=${changes[key] ?? properties[key]}`
  return idOf(`${name}[${list.slice(1)}]`)
}

/** Filled as states are met; 0 is not yet known. */
const reoriented = new Uint16Array(8 * MAX_STATES)

/** A state of a building that faces north, after it is mirrored from east to west and then turned clockwise. */
export function orient(id: number, quarters: number, mirrored = false): number {
  if (id === 0) return 0
  return (reoriented[id * 8 + quarters * 2 + Number(mirrored)] ||= withProperties(
    id,
    reorient(builtInBlock(id).properties, quarters, mirrored),
  ))
}
