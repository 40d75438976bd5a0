import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { FORMATS } from '../src/exports/formats.ts'
import { ExportDialog } from '../src/ui/export/ExportDialog.tsx'
import { Findings } from '../src/ui/export/Findings.tsx'
import { createExportWorker } from '../src/workers/create.ts'

interface Args {
  format: string
  side: number
}

export default {
  title: 'Export',
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    editor: { preset: 'first-steps', state: { createExportWorker } },
    docs: {
      description: {
        component:
          'Takes an area out of the editor. Its options are made from the schema of the format, and its check and its export run in workers.',
      },
    },
  },
  args: { format: 'minecraft', side: 32 },
  argTypes: {
    format: { control: 'select', options: Object.keys(FORMATS) },
    side: { control: { type: 'number', min: 1 } },
  },
  beforeEach({ loaded, args: { format, side } }) {
    loaded.store.setState({ exportFormat: format, exportArea: { x0: 0, z0: 0, x1: side, z1: side } })
  },
  decorators: [(Story) => <div style={{ position: 'relative', height: 640, width: 340 }}>{Story()}</div>],
  render: () => <ExportDialog />,
} satisfies Meta<Args>

type Story = StoryObj<Args>

/** The check has found nothing. */
export const MinecraftWorld: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText(/found nothing/)).toBeVisible()
  },
}

export const Heightmap: Story = {
  args: { format: 'png' },
  async play({ canvas, userEvent, loaded }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Size' }), '513 (Unity)')
    await expect(loaded.store.getState().exportOptions.png).toEqual({ size: 513 })
  },
}

export const PastTheLimit: Story = {
  args: { format: 'glb', side: 8192 },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('at most')
    await expect(canvas.getByRole('button', { name: 'Export .glb' })).toBeDisabled()
  },
}

export const BadArea: Story = {
  args: { format: 'schem' },
  async play({ canvas, userEvent }) {
    await userEvent.tripleClick(canvas.getByRole('textbox', { name: 'Width' }))
    await userEvent.keyboard('-4{Enter}')
    await expect(canvas.getByRole('alert')).toHaveTextContent('Width is 1 or more.')
  },
}

const cancel = fn()

export const UnderWay: Story = {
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

type FindingsStory = StoryObj<typeof Findings>

const findings: FindingsStory = {
  argTypes: { format: { control: false }, side: { control: false } } as object,
  render: ({ report, onFlyTo }) => <Findings report={report} onFlyTo={onFlyTo} />,
}

/** A click on a row's button flies to its next place. */
export const CheckUnderWay: FindingsStory = {
  ...findings,
  args: {
    onFlyTo: fn(),
    report: {
      share: 0.6,
      findings: [
        { problem: 'hanging', at: [4, 70, 9], blocks: 12 },
        { problem: 'hanging', at: [90, 64, -30], blocks: 1 },
        { problem: 'half', at: [20, 66, 2], blocks: 1 },
      ],
    },
  },
  async play({ canvas, userEvent, args }) {
    await userEvent.dblClick(canvas.getByRole('button', { name: /Hanging sand/ }))
    await expect(args.onFlyTo).toHaveBeenLastCalledWith([90, 64, -30])
  },
}

export const CheckFailed: FindingsStory = {
  ...findings,
  args: { onFlyTo: fn(), report: { findings: [], done: true, error: 'A worker stopped.' } },
}
