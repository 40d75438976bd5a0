/** Writes src/core/minecraft/gameBlocks.ts from minecraft-data. Run it with `npx tsx scripts/gameBlocks.ts`. */
import { writeFileSync } from 'node:fs'
import minecraftData from 'minecraft-data'
import { format, resolveConfig } from 'prettier'

const FILE = 'src/core/minecraft/gameBlocks.ts'

const families = new Map<string, string[]>()
for (const { name, states = [], defaultState, minStateId } of minecraftData('1.21.1').blocksArray) {
  // A state's number counts through the values, the last property fastest.
  let number = defaultState - minStateId
  const properties = states.toReversed().map((state) => {
    const values = (state.values ?? ['true', 'false']) as string[]
    const usual = values[number % values.length]
    number = Math.floor(number / values.length)
    return `${state.name}=${[usual, ...values.filter((value) => value !== usual)].join('|')}`
  })
  const key = properties.sort().join(' ')
  families.set(key, [...(families.get(key) ?? []), name])
}

const source = `// Made by scripts/gameBlocks.ts from minecraft-data (PrismarineJS, MIT licence).

/** The blocks of Minecraft 1.21.1: the values of each property, the default first, and the blocks that have them. */
export const GAME_BLOCKS: readonly (readonly [properties: string, names: string])[] = ${JSON.stringify([...families].map(([key, names]) => [key, names.join(' ')]))}
`
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }))
