import type { Meta } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { ExportDialog } from '../../src/ui/export/ExportDialog.tsx'
import { createExportWorker } from '../../src/workers/create.ts'
import { controlled, type Story } from '../support/controls.ts'
import { ownPage } from '../support/frames.ts'
import { stateOf } from '../support/store.ts'

const square = (side: number) => ({ x0: 0, z0: 0, x1: side, z1: side })

/** Takes an area out of the editor. Its options are made from the format's schema, and its check and its export run in workers. */
export default {
  title: 'Export/Area',
  component: ExportDialog,
  ...controlled({ preset: 'first-steps', exportFormat: 'minecraft', exportArea: square(32) }),
  parameters: {
    layout: 'fullscreen',
    frame: { height: '100vh' },
    docs: { story: ownPage(620) },
    state: { createExportWorker },
  },
} satisfies Meta

/** The check has found nothing. */
export const MinecraftWorld: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText(/found nothing/)).toBeVisible()
  },
}

export const Heightmap: Story = {
  args: { exportFormat: 'png' },
  async play({ canvas, userEvent, loaded }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Size' }), '513 (Unity)')
    await expect(stateOf(loaded).exportOptions.png).toEqual({ size: 513 })
  },
}

export const PastTheLimit: Story = {
  args: { exportFormat: 'glb', exportArea: square(8192) },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('at most')
    await expect(canvas.getByRole('button', { name: 'Export .glb' })).toHaveAttribute('aria-disabled', 'true')
  },
}

export const BadArea: Story = {
  tags: ['!autodocs'],
  args: { exportFormat: 'schem' },
  async play({ canvas, userEvent }) {
    await userEvent.tripleClick(canvas.getByRole('textbox', { name: 'Width' }))
    await userEvent.keyboard('-4{Enter}')
    await expect(canvas.getByRole('alert')).toHaveTextContent('Width is 1 or more.')
  },
}

const cancel = fn()

export const Busy: Story = {
  beforeEach({ loaded }) {
    const startedAt = performance.now() - 20_000
    loaded.store.setState({ exporting: { fileName: 'Bay.zip', share: 0.4, startedAt, cancel } })
  },
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('progressbar', { name: 'Exporting Bay.zip' })).toHaveValue(0.4)
    await userEvent.click(canvas.getByRole('button', { name: 'Cancel' }))
    await expect(cancel).toHaveBeenCalledOnce()
  },
}
