import { createRandom, type Random } from '../../../math/hash.ts'

/** The choices made for one building, repeatable from its seed. */
export class Dice {
  private readonly random: Random

  constructor(seed: number) {
    this.random = createRandom(seed)
  }

  chance(share = 0): boolean {
    return this.random() < share
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return Math.floor(this.random() * count)
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]
  }

  shuffle<Item>(items: Item[]): Item[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1)
      ;[items[i], items[j]] = [items[j], items[i]]
    }
    return items
  }
}
