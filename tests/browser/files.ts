/** Files in and out of the page. */
import { readFile } from 'node:fs/promises'
import { expect, type Page } from '@playwright/test'

export async function downloaded(page: Page, act: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()])
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) }
}

export async function drop(page: Page, name: string, bytes: Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], fileName))
      return transfer
    },
    [name, Buffer.from(bytes).toString('base64')],
  )
  await page.dispatchEvent('main', 'dragenter', { dataTransfer })
  await expect(page.getByText('Drop to open')).toBeVisible()
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}

export async function chooseFile(page: Page, act: () => Promise<void>, name: string, bytes: Uint8Array) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), act()])
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) })
}
