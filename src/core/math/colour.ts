/** Colours are numbers: 0xrrggbb. */

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255]
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`
}
