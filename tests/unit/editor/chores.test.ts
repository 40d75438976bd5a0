import { expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { readForProject } from '../../../src/editor/chores.ts'
import { createEditorStore } from '../../../src/editor/store.ts'

test('a file that was being read for one project does not land in the next', async () => {
  const store = createEditorStore(createDocument(PRESETS[0].recipe))
  expect(await readForProject(store, async () => store.getState().chore)).toBe('Reading…')
  const slow = async () => store.setState({ project: { id: 'other', name: 'Other' } })
  await expect(readForProject(store, slow)).rejects.toThrow('Another project was opened meanwhile.')
  expect(store.getState().chore).toBeUndefined()
})
