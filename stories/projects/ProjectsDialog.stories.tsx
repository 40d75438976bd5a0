import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { Keeper } from '../../src/editor/keep/keeper.ts'
import { Shelf } from '../../src/editor/keep/shelf.ts'
import { ProjectCard } from '../../src/ui/keep/ProjectCard.tsx'
import { ProjectsDialog } from '../../src/ui/keep/ProjectsDialog.tsx'
import type { Story } from '../support/controls.ts'
import { ownPage, panel } from '../support/frames.ts'
import { storeOf } from '../support/store.ts'

/** The projects that this browser keeps. Each can be opened, renamed, duplicated, downloaded or deleted. */
export default {
  title: 'Projects/Project list',
  component: ProjectsDialog,
  parameters: { docs: { story: ownPage(420) } },
} satisfies Meta

export const Default: Story = {
  async beforeEach({ loaded }) {
    const shelf = new Shelf('worldwright-story')
    for (const { id } of await shelf.list()) await shelf.remove(id)
    const keeper = new Keeper(loaded.store, shelf)
    await keeper.start({})
    return () => keeper.stop()
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Duplicate Untitled world' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Delete Untitled world copy' }))
    await expect(canvas.getByRole('button', { name: 'Keep' })).toHaveFocus()
    await userEvent.click(canvas.getByRole('button', { name: 'Delete' }))
    await waitFor(() => expect(canvas.getAllByRole('listitem')).toHaveLength(1))
  },
}

/** One project. Deleting it asks first. */
export const Card: StoryObj<{ name: string; bytes: number; current: boolean }> = {
  args: { name: 'Harbour town', bytes: 48_200, current: true },
  parameters: { frame: panel(220), docs: { story: { inline: true, height: 'auto' } } },
  render: ({ current, ...entry }) => (
    <ul>
      <ProjectCard
        entry={{ ...entry, id: '', format: 1, revision: '', changedAt: Date.now(), usedAt: Date.now() }}
        current={current}
        {...{ onOpen: fn(), onRename: fn(), onDuplicate: fn(), onDownload: fn(), onDelete: fn() }}
      />
    </ul>
  ),
}

/** Until the list has been read. */
export const Empty: Story = { play: ({ canvas }) => expect(canvas.queryByRole('listitem')).toBeNull() }

/** The browser refuses its storage. */
export const Failed: Story = {
  beforeEach({ loaded }) {
    const shelf = new Shelf('worldwright-story')
    shelf.list = () => Promise.reject(new Error('Storage is switched off.'))
    storeOf(loaded).setState({ keeper: new Keeper(storeOf(loaded), shelf) })
  },
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('This browser keeps no projects.')
  },
}
