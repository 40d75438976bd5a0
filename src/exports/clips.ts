/** What the exports of an area as one model share: its blocks, gathered into a clip. */
import { MAX_STATES } from '../core/blocks/registry.ts'
import { Form } from '../core/blocks/types.ts'
import type { Clip } from '../core/document/stamps.ts'
import { cellsFor, MOST_MODEL_STATES, tooManyStates } from '../core/formats/models/model.ts'
import type { Area } from '../core/math/geometry.ts'
import { counted } from '../core/math/words.ts'
import { MIN_Y, WORLD_HEIGHT } from '../core/voxels/coords.ts'
import { columnsIn, cutUp, depthOf, showArea, tooLong, widthOf } from './areas.ts'
import type { Made, Order } from './format.ts'
import type { World } from './world.ts'

const PIECE_SIDE = 64
const LONGEST_SIDE = 2000
/** 512 x 512. The whole model is held in memory, and whatever we write can be read again. */
const MOST_COLUMNS = 262_144

export function clipRefusal(what: string, area: Area): string | undefined {
  if (columnsIn(area) <= MOST_COLUMNS) return tooLong(what, area, LONGEST_SIDE)
  return `${what} can cover at most ${counted(MOST_COLUMNS, 'column')}, such as 512 x 512, and this area is ${showArea(area)}.`
}

export function clipPieces({ area }: Order): Area[] {
  return cutUp(area, PIECE_SIDE)
}

/** A piece's blocks, from a height up to the highest of them. `stateOf` gives nothing for a block that is left out. */
export function clipOf(
  piece: Area,
  world: World,
  bottom: number,
  stateOf: (id: number) => string | undefined,
): Clip {
  const { blocks, ceiling } = world.blocks(piece)
  const floor = bottom - MIN_Y
  const palette: string[] = []
  const values = new Int32Array(MAX_STATES).fill(-1)
  function valueOf(id: number): number {
    if (values[id] < 0) {
      const state = world.registry.form[id] === Form.Air ? undefined : stateOf(id)
      values[id] = state === undefined ? 0 : palette.push(state)
    }
    return values[id]
  }
  let height = 1
  for (let column = 0; column < ceiling.length; column++) {
    let top = ceiling[column] - bottom
    while (top > height && valueOf(blocks[column * WORLD_HEIGHT + floor + top - 1]) === 0) top--
    height = Math.max(height, top)
  }
  const cells = new Uint16Array(ceiling.length * height)
  for (let column = 0; column < ceiling.length; column++) {
    for (let y = 0; y < height; y++)
      cells[column * height + y] = valueOf(blocks[column * WORLD_HEIGHT + floor + y])
  }
  return { size: [widthOf(piece), height, depthOf(piece)], palette, cells }
}

export async function joinClips(parts: AsyncIterable<Made<Clip>>, area: Area): Promise<Clip> {
  const made: Made<Clip>[] = []
  for await (const each of parts) made.push(each)
  const height = Math.max(...made.map(({ part }) => part.size[1]))
  const size = [widthOf(area), height, depthOf(area)] as const
  const cells = cellsFor(size)
  const values = new Map<string, number>()
  for (const { piece, part } of made) {
    for (const state of part.palette) if (!values.has(state)) values.set(state, values.size + 1)
    if (values.size > MOST_MODEL_STATES) throw tooManyStates()
    const valueOf = Uint16Array.from([0, ...part.palette.map((state) => values.get(state)!)])
    for (let z = piece.z0, from = 0; z < piece.z1; z++) {
      for (let x = piece.x0; x < piece.x1; x++) {
        const base = ((z - area.z0) * size[0] + x - area.x0) * height
        for (let y = 0; y < part.size[1]; y++) cells[base + y] = valueOf[part.cells[from++]]
      }
    }
  }
  return { size, palette: [...values.keys()], cells }
}
