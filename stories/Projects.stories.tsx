import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fireEvent, waitFor } from 'storybook/test'
import { withChanges } from '../src/core/document/edits.ts'
import { Keeper } from '../src/editor/keep/keeper.ts'
import { readFragment } from '../src/editor/keep/link.ts'
import { Shelf } from '../src/editor/keep/shelf.ts'
import type { EditorStore } from '../src/editor/store.ts'
import { FileDrop } from '../src/ui/keep/FileDrop.tsx'
import { ProjectButton } from '../src/ui/keep/ProjectButton.tsx'
import { ProjectsDialog } from '../src/ui/keep/ProjectsDialog.tsx'
import { ShareDialog } from '../src/ui/keep/ShareDialog.tsx'

export default {
  title: 'Projects',
  parameters: { layout: 'fullscreen' },
  decorators: [(Story) => <div style={{ position: 'relative', height: 520 }}>{Story()}</div>],
} satisfies Meta

export const List: StoryObj = {
  async beforeEach({ loaded }) {
    const shelf = new Shelf('worldwright-story')
    for (const { id } of await shelf.list()) await shelf.remove(id)
    const keeper = new Keeper(loaded.store, shelf)
    await keeper.start({})
    return () => keeper.stop()
  },
  render: () => <ProjectsDialog />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Duplicate Untitled world' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Delete Untitled world copy' }))
    await expect(canvas.getByRole('button', { name: 'Keep' })).toHaveFocus()
    await userEvent.click(canvas.getByRole('button', { name: 'Delete' }))
    await waitFor(() => expect(canvas.getAllByRole('listitem')).toHaveLength(1))
  },
}

export const Share: StoryObj = {
  beforeEach({ loaded }) {
    const blocks = [70, 71].map((y) => ({ at: [0, y, 0], state: 'minecraft:bricks' }) as const)
    const store: EditorStore = loaded.store
    store.getState().transact({
      label: 'Build',
      change: (document) => ({ ...document, edits: withChanges(document.edits, blocks) }),
    })
  },
  render: () => <ShareDialog />,
  async play({ canvas, loaded }) {
    await expect(canvas.getByText('Left out: 2 edited blocks.')).toBeVisible()
    const { hash } = new URL(canvas.getByRole<HTMLInputElement>('textbox', { name: 'Link' }).value)
    await expect(readFragment(hash)).toEqual(loaded.store.getState().history.document.recipe)
  },
}

export const SavedOrNot: StoryObj = {
  render: () => <ProjectButton />,
  async play({ canvas, loaded }) {
    await expect(canvas.getByText('Saved')).toBeInTheDocument()
    loaded.store.setState({ saving: 'failed' })
    await expect(await canvas.findByText('Not saved')).toBeInTheDocument()
  },
}

export const Drop: StoryObj = {
  render: () => <FileDrop />,
  async play({ canvas }) {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([], 'Bay.worldwright'))
    await fireEvent(document.body, new DragEvent('dragenter', { dataTransfer, bubbles: true }))
    await expect(await canvas.findByText('Drop to open')).toBeVisible()
  },
}
