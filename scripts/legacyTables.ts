/** Writes src/core/minecraft/legacyTables.ts from minecraft-data. Run it with `npx tsx scripts/legacyTables.ts`. */
import { writeFileSync } from 'node:fs'
import minecraftData from 'minecraft-data'
import { format, resolveConfig } from 'prettier'

const FILE = 'src/core/minecraft/legacyTables.ts'

/** `values` are keyed by `id:data`. */
function rows(kinds: readonly { id: number; name: string }[], values: Record<string, string>): string {
  const names = new Map(kinds.map(({ id, name }) => [id, name]))
  const byId = new Map<number, string[]>()
  for (const [key, value] of Object.entries(values)) {
    const [id, data] = key.split(':').map(Number)
    const list = byId.get(id) ?? []
    list[data] = value.replace('minecraft:', '')
    byId.set(id, list)
  }
  return JSON.stringify([...byId].map(([id, list]) => [id, names.get(id) ?? '', list.join(' ')]))
}

const { blocksArray, itemsArray } = minecraftData('1.12.2')
const { blocks, items } = minecraftData.legacy.pc as Record<string, Record<string, string>>
const source = `// Made by scripts/legacyTables.ts from minecraft-data (PrismarineJS, MIT licence).

/** A number and a name from before 1.13, and what 1.13 made of each data value, parted by spaces. Some are gaps. */
export type LegacyRow = readonly [id: number, name: string, flattened: string]

export const LEGACY_BLOCKS: readonly LegacyRow[] = ${rows(blocksArray, blocks)}

export const LEGACY_ITEMS: readonly LegacyRow[] = ${rows(itemsArray, items)}
`
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }))
