/** A seeded run of random actions in the editor. The browser tests make a short one, and `main.ts` a long one. */
import type { Page } from '@playwright/test'
import { settled } from '../../../scripts/servedEditor.ts'
import { featureSeed } from '../../../src/core/math/hash.ts'
import { installProbe } from '../probe.ts'
import { ACTIONS, clearTheWay, shrinkWorld } from './actions.ts'
import { watchFaults } from './faults.ts'
import { Hand } from './hand.ts'

/** In actions. Making a preset's endless world again after each would take most of a run's time. */
const SHRINK_EVERY = 10

/** Each name as often as its weight asks. */
const BAG = Object.entries(ACTIONS).flatMap(([name, { weight }]) =>
  Array<string>(Math.round(weight * 3)).fill(name),
)

/** Runs in the page, so that the seeds which the editor rolls are the run's too. */
function loadTheDice(seed: number): void {
  crypto.getRandomValues = (array) => Object.assign(array, { 0: ++seed })
}

export class Run {
  /** Each action so far, as "tool: Sculpt (180 ms)". */
  readonly log: string[] = []
  readonly faults: string[] = []
  /** What the editor refused, in its own words. */
  readonly refusals = new Set<string>()
  private readonly hand: Hand

  private constructor(hand: Hand) {
    this.hand = hand
  }

  /** Opens the editor. Its draw calls are counted and not carried out, except for a comparison. */
  static async start(page: Page, address: string, seed: string): Promise<Run> {
    const run = new Run(new Hand(page, seed))
    await page.addInitScript(installProbe, false)
    await page.addInitScript(loadTheDice, featureSeed(seed, 'page'))
    // Playwright's hold on the input would keep its whole panel in memory.
    page.on('filechooser', (chooser) => void chooser.element().dispose())
    await page.goto(address)
    await settled(page)
    await watchFaults(
      page,
      (text) => run.faults.push(`In action ${run.log.length + 1}, after "${run.log.at(-1)}": ${text}`),
      (text) => run.refusals.add(text),
    )
    return run
  }

  /** Does one action of a kind, or else of any kind. */
  async act(kind = this.hand.dice.pick(BAG)): Promise<void> {
    const start = performance.now()
    const done = await ACTIONS[kind].act(this.hand)
    await clearTheWay(this.hand)
    if (this.log.length % SHRINK_EVERY === SHRINK_EVERY - 1) await this.hand.page.evaluate(shrinkWorld)
    this.log.push(`${kind}: ${done ?? 'nothing'} (${Math.round(performance.now() - start)} ms)`)
  }
}
