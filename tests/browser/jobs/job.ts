/**
 * What the jobs share. WORLDWRIGHT_FULL_JOBS=1 does them at the sizes that the guides give, and
 * WORLDWRIGHT_GUIDE_PICTURES=1 takes the guides' pictures again.
 */
import type { Editor } from '../editor.ts'

export const FULL_SIZE = Boolean(process.env.WORLDWRIGHT_FULL_JOBS)
export const ILLUSTRATING = Boolean(process.env.WORLDWRIGHT_GUIDE_PICTURES)
export const LAPTOP = { width: 1366, height: 768 }

export async function illustrate(editor: Editor, name: string) {
  if (!ILLUSTRATING) return
  await editor.settled()
  await editor.page.waitForFunction(() => !document.querySelector('[aria-busy=true]:not([aria-label=Check])'))
  await editor.page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 58 })
}

export async function findSetting({ page }: Editor, words: string) {
  await page.getByRole('searchbox', { name: 'Find a setting' }).fill(words)
}
