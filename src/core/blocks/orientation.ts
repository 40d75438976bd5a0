/** How a block's properties change when it is turned or mirrored. The rules go by name, so they hold for unknown blocks too. */
import { FACINGS } from './shapes/boxes.ts'
import type { Properties } from './types.ts'

const COMPASS: readonly string[] = FACINGS
const ACROSS: Properties = { x: 'z', z: 'x' }
/** A rail's two ends, in the order in which its shape names them. */
const RAIL_ORDER = ['north', 'south', 'east', 'west']

/** A point of the compass after some quarter turns clockwise. */
export function turned(facing: string, quarters: number): string {
  return COMPASS[(COMPASS.indexOf(facing) + quarters) & 3]
}

/** The properties after a mirroring from east to west, if any, and then some quarter turns clockwise. */
export function reorient(properties: Properties, quarters: number, mirrored: boolean): Properties {
  function word(text: string): string {
    if (COMPASS.includes(text)) return turned(text, quarters + (mirrored && /east|west/.test(text) ? 2 : 0))
    if (mirrored && /^(left|right)$/.test(text)) return text === 'left' ? 'right' : 'left'
    return text
  }
  function value(key: string, text: string): string {
    if (key === 'axis') return quarters & 1 ? (ACROSS[text] ?? text) : text
    // Signs and banners stand at sixteenths of a turn from south.
    if (key === 'rotation' && /^\d+$/.test(text))
      return String(((mirrored ? -1 : 1) * Number(text) + quarters * 4) & 15)
    const words = text.split('_').map(word)
    if (words.every((each) => COMPASS.includes(each)))
      words.sort((a, b) => RAIL_ORDER.indexOf(a) - RAIL_ORDER.indexOf(b))
    return words.join('_')
  }
  return Object.fromEntries(Object.entries(properties).map(([key, text]) => [word(key), value(key, text)]))
}
