import type { Page } from '@playwright/test'

/** The editor's other messages refuse what was asked, as it should when the asking is random. */
const FAULT =
  /went wrong|has stopped|cannot be drawn|could not be worked out|could not (export|save|open (?!half|.*opened meanwhile))|will not keep|undefined|\bnull\b|NaN|is not (a function|iterable)|invalid|out of bounds|call stack/i

/** Runs in the page. Tells of every alert that appears, and every error notice, however short its life. */
function watchAlerts(): void {
  const seen = new WeakSet<object>()
  const tell = (thing: object, text: string): void => {
    if (!seen.has(thing)) console.debug(`Alert: ${text}`)
    seen.add(thing)
  }
  window.worldwright.store.subscribe(({ notices }) => {
    for (const notice of notices) if (notice.level === 'error') tell(notice, notice.text)
  })
  new MutationObserver(() => {
    for (const alert of document.querySelectorAll('[role=alert]')) tell(alert, alert.textContent)
  }).observe(document.body, { childList: true, subtree: true })
}

/** Passes on whatever is thrown or logged as an error, and every message that the user is shown in red. */
export async function watchFaults(
  page: Page,
  onFault: (text: string) => void,
  onRefusal: (text: string) => void,
): Promise<void> {
  page.on('pageerror', (error) => onFault(error.stack ?? error.message))
  page.on('crash', () => onFault('The page crashed.'))
  page.on('console', (message) => {
    const text = message.text()
    if (message.type() === 'error' || /GL_INVALID|WebGL: /.test(text)) onFault(text)
    else if (text.startsWith('Alert: ')) (FAULT.test(text) ? onFault : onRefusal)(text)
  })
  await page.evaluate(watchAlerts)
}
