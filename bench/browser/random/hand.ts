import type { Page } from '@playwright/test'
import { Dice } from '../../../src/core/generate/villages/buildings/dice.ts'
import { featureSeed } from '../../../src/core/math/hash.ts'

export interface Target {
  readonly name: string
  readonly tag: string
  readonly type: string
  readonly box: { x: number; y: number; width: number; height: number }
}

export const VIEWPORT = '[aria-label="World viewport"]'

/** Runs in the page. Scrolls to one of the elements that match, `share` of the way through them. */
function findTarget([selector, share]: readonly [string, number]): Target | undefined {
  const usable = [...document.querySelectorAll<HTMLInputElement>(selector)].filter(
    (element) => element.checkVisibility() && !element.matches(':disabled, [aria-disabled=true]'),
  )
  const element = usable.at(Math.floor(share * usable.length))
  if (!element) return undefined
  element.scrollIntoView({ block: 'nearest' })
  const { x, y, width, height } = element.getBoundingClientRect()
  const name = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent
  return { name: name.slice(0, 40), tag: element.localName, type: element.type, box: { x, y, width, height } }
}

/** A real pointer and keyboard, and the seeded choices that move them. It never waits for the editor. */
export class Hand {
  readonly page: Page
  readonly dice: Dice

  constructor(page: Page, seed: string) {
    this.page = page
    this.dice = new Dice(featureSeed(seed, 'hand'))
  }

  /** From 0 up to 1. */
  share(): number {
    return this.dice.below(1000) / 1000
  }

  find(selector: string): Promise<Target | undefined> {
    return this.page.evaluate(findTarget, [selector, this.share()] as const)
  }

  /** Clicks any one of the elements that match, and returns it. */
  async click(selector: string): Promise<Target | undefined> {
    const target = await this.find(selector)
    const { x, y, width, height } = target?.box ?? {}
    if (target) await this.page.mouse.click(x! + width! / 2, y! + height! / 2)
    return target
  }

  /** Points anywhere in the middle `spread` of a target. */
  async pointAt({ box }: Target, spread = 1): Promise<void> {
    const along = (): number => 0.5 + (this.share() - 0.5) * spread
    await this.page.mouse.move(box.x + box.width * along(), box.y + box.height * along())
  }

  /** Now and then, a key interrupts it. */
  async drag(target: Target, spread = 1, button: 'left' | 'right' = 'left'): Promise<void> {
    const { mouse, keyboard } = this.page
    await this.pointAt(target, spread)
    await mouse.down({ button })
    for (let moves = this.dice.below(3); moves > 0; moves--) await this.pointAt(target, spread)
    if (this.dice.chance(0.1)) await keyboard.press(this.dice.pick(['Escape', 'Control+Z', 'Control+Y', 'b']))
    await mouse.up({ button })
  }

  /** Works any one control in a part of the page, as its kind is worked. Returns its name. */
  async work(part: string): Promise<string | undefined> {
    const target = await this.find(
      `${part} :is(button, input, select, a, [role=option], [role=slider], canvas)`,
    )
    if (!target) return undefined
    const { keyboard, mouse } = this.page
    const { name, tag, type } = target
    if (type === 'range' || !['button', 'input', 'select', 'a'].includes(tag)) await this.drag(target)
    else if (type !== 'color') {
      await this.pointAt(target, 0.5)
      await mouse.down()
      await mouse.up()
    }
    if (tag === 'select') {
      await keyboard.press(this.dice.pick(['ArrowDown', 'ArrowUp', 'Home', 'End']))
      await keyboard.press('Enter')
    } else if (tag === 'input' && (type === 'text' || type === 'number')) {
      await keyboard.press('Control+A')
      await keyboard.insertText(
        this.dice.pick(['0', '1', '-7', '0,5', '12', '64', '300', '1e9', '', 'Zoë <b>']),
      )
      await keyboard.press('Enter')
    }
    return name
  }

  /** Takes the keyboard from whatever field has it. */
  async press(key: string): Promise<void> {
    await this.page.evaluate(() => (document.activeElement as HTMLElement).blur())
    await this.page.keyboard.press(key)
  }

  async drop(name: string, bytes: Uint8Array): Promise<void> {
    await this.page.evaluate(
      ([fileName, base64]) => {
        const dataTransfer = new DataTransfer()
        const content = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))
        dataTransfer.items.add(new File([content], fileName))
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }))
      },
      [name, Buffer.from(bytes).toString('base64')],
    )
  }
}
