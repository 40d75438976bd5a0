import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { withChanges } from '../../src/core/document/edits.ts'
import { PRESETS } from '../../src/core/document/presets.ts'
import { readFragment } from '../../src/editor/keep/link.ts'
import type { EditorStore } from '../../src/editor/store.ts'
import { ShareDialog } from '../../src/ui/keep/ShareDialog.tsx'
import { controlled, type Story } from '../support/controls.ts'
import { ownPage } from '../support/frames.ts'
import { stateOf } from '../support/store.ts'

/** A link that holds the recipe, and what such a link leaves out. */
export default {
  title: 'Projects/Share',
  component: ShareDialog,
  ...controlled({ preset: PRESETS[0].id }),
  parameters: { docs: { story: ownPage(380) } },
} satisfies Meta

export const Default: Story = {
  play: ({ canvas }) => expect(canvas.getByText(/leaves nothing out/)).toBeVisible(),
}

export const WithHandWork: Story = {
  beforeEach({ loaded }) {
    const blocks = [70, 71].map((y) => ({ at: [0, y, 0], state: 'minecraft:bricks' }) as const)
    const store: EditorStore = loaded.store
    store.getState().transact({
      label: 'Build',
      change: (document) => ({ ...document, edits: withChanges(document.edits, blocks) }),
    })
  },
  async play({ canvas, loaded }) {
    await expect(canvas.getByText('Left out: 2 edited blocks.')).toBeVisible()
    const { hash } = new URL(canvas.getByRole<HTMLInputElement>('textbox', { name: 'Link' }).value)
    await expect(readFragment(hash)).toEqual(stateOf(loaded).history.document.recipe)
  },
}
