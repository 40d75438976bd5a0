/** A marker's name at its place on the screen, in pixels. */
export interface Label {
  readonly id: string
  readonly name: string
  readonly x: number
  readonly y: number
}

/** Generous sizes of a marker's flag, in pixels. */
const LETTER_WIDTH = 7
const MARGINS = 40
const HEIGHT = 26

function collide(a: Label, b: Label): boolean {
  const reach = ((a.name.length + b.name.length) * LETTER_WIDTH) / 2 + MARGINS
  return Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < HEIGHT
}

/** The ids of the labels that must give way, so that none covers another. Earlier labels keep their place. */
export function crowdedOut(labels: readonly Label[]): Set<string> {
  const kept: Label[] = []
  const crowded = new Set<string>()
  for (const label of labels) {
    if (kept.some((other) => collide(label, other))) crowded.add(label.id)
    else kept.push(label)
  }
  return crowded
}
