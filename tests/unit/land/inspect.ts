import { AIR, blockId, BlockRegistry, builtInBlock } from '../../../src/core/blocks/registry.ts'
import type { WorldInput } from '../../../src/core/document/document.ts'
import type { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import type { Area } from '../../../src/core/math/geometry.ts'
import { MAX_Y, MIN_Y, WORLD_HEIGHT } from '../../../src/core/voxels/coords.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'

const registry = new BlockRegistry()
const infos = Array.from({ length: registry.size }, (_, id) => registry.info(id))
const FLUID = infos.map(({ name }) => name === 'minecraft:water')
const OPEN = infos.map(({ type }, id) => id === AIR || (type.passable === true && !FLUID[id]))
const FALLS = infos.map(({ type }) => type.falls === true)
const SOURCE = blockId('water')
const SPILLING = blockId('water[level=1]')
const FALLING = blockId('water[level=8]')
const BEDROCK = blockId('bedrock')

export function nameOf(id: number): string {
  return builtInBlock(id).name.replace('minecraft:', '')
}

export function square(x: number, z: number, side: number): Area {
  return { x0: x - side / 2, z0: z - side / 2, x1: x + side / 2, z1: z + side / 2 }
}

export function draw(generator: Generator, input: WorldInput, area: Area): Volume {
  const volume = new Volume(area)
  generator.draw(input, volume)
  return volume
}

/** Reads the blocks for what no world may hold, and counts what it had to judge. */
export function inspect(volume: Volume) {
  const { blocks, width } = volume
  const sides = [WORLD_HEIGHT, -WORLD_HEIGHT, width * WORLD_HEIGHT, -width * WORLD_HEIGHT]
  // A post or a bridge may stand where the land put water.
  const built = (i: number) =>
    !OPEN[blocks[i]] &&
    !FLUID[blocks[i]] &&
    MIN_Y + (i % WORLD_HEIGHT) > volume.ground[Math.floor(i / WORLD_HEIGHT)]
  const found = { faults: [] as string[], water: 0, flowing: 0, sand: 0 }
  for (let z = volume.z0 + 1; z < volume.z1 - 1; z++) {
    for (let x = volume.x0 + 1; x < volume.x1 - 1; x++) {
      const column = volume.column(x, z)
      const empty = volume.ground[column] < MIN_Y
      for (let y = MIN_Y, i = column * WORLD_HEIGHT; y <= MAX_Y; y++, i++) {
        const block = blocks[i]
        let fault = ''
        if (!empty && y < MIN_Y + 5 !== (block === BEDROCK)) fault = 'breaks the five layers of bedrock'
        else if (block === AIR) continue
        else if (y >= volume.ceiling[column]) fault = 'is above the ceiling'
        else if (block === SOURCE) {
          found.water++
          if (OPEN[blocks[i - 1]] || sides.some((side) => OPEN[blocks[i + side]])) fault = 'is not held'
        } else if (FLUID[block]) {
          found.flowing++
          const fed =
            block === FALLING
              ? FLUID[blocks[i + 1]] || built(i + 1)
              : block === SPILLING && sides.some((side) => blocks[i + side] === SOURCE || built(i + side))
          if (!fed || !(FLUID[blocks[i - 1]] || built(i - 1))) fault = 'flows from or to nowhere'
        } else if (FALLS[block]) {
          found.sand++
          if (OPEN[blocks[i - 1]] || FLUID[blocks[i - 1]]) fault = 'is not supported'
        }
        if (fault && found.faults.length < 3)
          found.faults.push(`${nameOf(block)} at ${x}, ${y}, ${z} ${fault}`)
      }
    }
  }
  return found
}

/** Where a world is most likely to go wrong: its greatest waterfall, a shore and its steepest ground. */
export function troubleSpots(generator: Generator, input: WorldInput): [number, number][] {
  const area = generator.bounds(input) ?? square(0, 0, 1024)
  const grid = gridOver(area, area.x1 - area.x0 > 1024 ? 512 : 32)
  const { height, water } = generator.scenery(input, grid)
  const place = (i: number): [number, number] => [
    grid.x0 + (i % grid.columns) * grid.stride,
    grid.z0 + Math.floor(i / grid.columns) * grid.stride,
  ]
  const best = (score: (i: number) => number): [number, number] => {
    const scores = Array.from(height, (_, i) => ((i + 1) % grid.columns === 0 ? -Infinity : score(i)))
    return place(scores.indexOf(Math.max(...scores)))
  }
  let fall: [number, number] = [area.x0, area.z0]
  let drop = 0
  for (const { points } of generator.bounds(input) ? [] : generator.rivers(input, square(0, 0, 600))) {
    points.slice(1).forEach(([x, y, z], i) => {
      if (points[i][1] - y > drop)
        [drop, fall] = [points[i][1] - y, [(x + points[i][0]) >> 1, (z + points[i][2]) >> 1]]
    })
  }
  const [steepX, steepZ] = best((i) => Math.abs(height[i + 1] - height[i]))
  return [fall, best((i) => -Math.abs(water[i] - height[i] - 2)), [steepX + 16, steepZ]]
}
