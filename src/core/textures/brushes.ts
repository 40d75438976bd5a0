import { indexOf, PIXELS, WHOLE_TILE, type Ink, type Rect, type Tile } from './tile.ts'

/** What a pattern's letters stand for. With `ink`, its digits paint that; without, they shade what is there. */
export type Legend = Readonly<Record<string, Ink>>

function rowsOf(pattern: string): string[] {
  return pattern.trim().split(/\s+/)
}

/**
 * Draws a pattern whose rows are parted by white space. A dot leaves its pixel alone and `_` makes a hole.
 * A digit is a tone, 5 being the ink itself. A small letter is an ink of the legend, and its capital a highlight.
 */
export function stamp(tile: Tile, pattern: string, left = 0, top = 0, legend: Legend = {}): void {
  const rows = rowsOf(pattern)
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < rows[y].length; x++) {
      const mark = rows[y][x]
      if (mark === '.') continue
      if (mark === '_') tile.set(left + x, top + y, undefined)
      else if (mark > '9') {
        const letter = mark.toLowerCase()
        if (legend[letter] === undefined) throw new Error(`The pattern's legend has no "${letter}".`)
        tile.set(left + x, top + y, legend[letter], mark === letter ? 0 : 4)
      } else if (legend.ink === undefined) tile.shade(left + x, top + y, Number(mark) - 5)
      else tile.set(left + x, top + y, legend.ink, Number(mark) - 5)
    }
  }
}

/** Draws a pattern in the middle of the tile, standing on the row `ground`. */
export function stand(tile: Tile, pattern: string, legend: Legend, ground = 15): void {
  const rows = rowsOf(pattern)
  stamp(tile, pattern, (16 - rows[0].length) >> 1, ground + 1 - rows.length, legend)
}

/** Visits spots that are evenly spread, also across the edges: a clump would show as a repeat from afar. */
export function spread(
  tile: Tile,
  count: number,
  visit: (x: number, y: number, index: number) => void,
): void {
  const spots: number[] = []
  while (spots.length < count) {
    let best = 0
    let bestGap = -1
    for (let attempt = 0; attempt < 10; attempt++) {
      const spot = Math.floor(tile.random() * PIXELS)
      let gap = PIXELS
      for (let other = 0; other < spots.length && gap > bestGap; other++) {
        const dx = ((spot - spots[other] + 8) & 15) - 8
        const dy = (((spot >> 4) - (spots[other] >> 4) + 8) & 15) - 8
        gap = Math.min(gap, dx * dx + dy * dy)
      }
      if (gap > bestGap) {
        best = spot
        bestGap = gap
      }
    }
    visit(best & 15, best >> 4, spots.length)
    spots.push(best)
  }
}

/** Stamps the patterns in turn, evenly spread. */
export function scatter(tile: Tile, count: number, patterns: readonly string[], legend?: Legend): void {
  spread(tile, count, (x, y, index) => stamp(tile, patterns[index % patterns.length], x, y, legend))
}

/** Small clusters, by their grain. */
export const DABS = {
  round: ['xx xx', '.xx xxx', 'xxx xx.', '.x. xxx .x.', 'xx. .xx', 'xx x.'],
  flat: ['xxxx', '.xxx xxx.', 'xxx', 'xxxx. ..xxx', 'xx', '.xx. xxxx'],
  upright: ['x x x x', 'x x x', 'x. xx xx .x', 'x x x x x', 'x x'],
} as const

const DAB_OFFSETS = new Map(
  Object.values(DABS)
    .flat()
    .map((dab) => [
      dab as string,
      rowsOf(dab).flatMap((row, y) => [...row].flatMap((mark, x) => (mark === 'x' ? [x, y] : []))),
    ]),
)

/** Shades clusters lighter and darker in turn, which leaves the mean colour as it was. */
export function dapple(tile: Tile, dabs: readonly string[], count: number, steps: number): void {
  const tones = new Float32Array(PIXELS)
  spread(tile, count, (x, y, index) => {
    const offsets = DAB_OFFSETS.get(dabs[(index >> 1) % dabs.length]) ?? []
    for (let i = 0; i < offsets.length; i += 2)
      tones[indexOf(x + offsets[i], y + offsets[i + 1])] = index & 1 ? steps : -steps
  })
  for (let index = 0; index < PIXELS; index++) if (tones[index]) tile.shade(index, index >> 4, tones[index])
}

/** A plain surface: one ink, dappled. */
export function surface(tile: Tile, ink: Ink, dabs: readonly string[], steps: number, count = 26): void {
  tile.fill(ink)
  dapple(tile, dabs, count, steps)
}

/** A surface drawn in full: 16 rows of tones, whose distance from 5 counts `steps` each. */
export function relief(tile: Tile, ink: Ink, pattern: string, steps = 1): void {
  const tones = rowsOf(pattern).join('')
  for (let index = 0; index < PIXELS; index++) {
    tile.set(index, index >> 4, ink, tones[index] === '.' ? 0 : (Number(tones[index]) - 5) * steps)
  }
}

/** Lights a rectangle's top and left edges and darkens the others. Negative steps sink it instead. */
export function bevel(tile: Tile, steps: number, [x, y, width, height]: Rect = WHOLE_TILE): void {
  tile.shadeRect([x, y, width - 1, 1], steps)
  tile.shadeRect([x, y + 1, 1, height - 2], steps)
  tile.shadeRect([x + 1, y + height - 1, width - 1, 1], -steps)
  tile.shadeRect([x + width - 1, y + 1, 1, height - 2], -steps)
}

export function outline(tile: Tile, ink: Ink, [x, y, width, height]: Rect = WHOLE_TILE, tone = 0): void {
  tile.fill(ink, [x, y, width, 1], tone)
  tile.fill(ink, [x, y + height - 1, width, 1], tone)
  tile.fill(ink, [x, y, 1, height], tone)
  tile.fill(ink, [x + width - 1, y, 1, height], tone)
}

/** Says which stone, brick or board a pixel belongs to. It must tile. */
export type Layout = (x: number, y: number) => number

/** A layout drawn as 16 rows of letters, a letter for each stone. */
export function drawnLayout(pattern: string): Layout {
  const letters = rowsOf(pattern).join('')
  return (x, y) => letters.charCodeAt(indexOf(x, y)) - 97
}

/** Rows of bricks, each row shifted along by its entry in `shifts`. */
export function courses(width: number, height: number, shifts: readonly number[]): Layout {
  return (x, y) => {
    const row = Math.floor((y & 15) / height)
    return row * (16 / width) + Math.floor(((x + shifts[row % shifts.length]) & 15) / width)
  }
}

export interface Bond {
  readonly inks: readonly Ink[]
  /** The ink of the joints. Without one they are a shadow. */
  readonly mortar?: Ink
  /** How dark the joints are, in steps. */
  readonly depth: number
  /** How strongly each piece's edges catch the light. */
  readonly gloss: number
}

const PIECE_TONES = [0, 1, -1, 0, -1, 1, 0, 1, -1, 0, 1]

/** Lays pieces with a joint along their right and lower edges, each lit from above and a little unlike the next. */
export function lay(tile: Tile, layout: Layout, { inks, mortar, depth, gloss }: Bond): void {
  const pieces = new Uint8Array(PIXELS)
  for (let index = 0; index < PIXELS; index++) pieces[index] = layout(index & 15, index >> 4)
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 16; x++) {
      const piece = pieces[indexOf(x, y)]
      const ink = inks[piece % inks.length]
      let tone = PIECE_TONES[piece % PIECE_TONES.length]
      if (pieces[indexOf(x + 1, y)] !== piece || pieces[indexOf(x, y + 1)] !== piece) {
        tile.set(x, y, mortar ?? ink, -depth)
        continue
      }
      if (pieces[indexOf(x, y - 1)] !== piece) tone += gloss
      else if (pieces[indexOf(x, y + 2)] !== piece) tone -= gloss / 2
      else if (pieces[indexOf(x - 1, y)] !== piece) tone += gloss / 2
      tile.set(x, y, ink, tone)
    }
  }
}
