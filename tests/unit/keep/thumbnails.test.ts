import { expect, it, onTestFinished, vi } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { watchThumbnails } from '../../../src/editor/keep/thumbnails.ts'
import { createEditorStore } from '../../../src/editor/store.ts'

it.each(Object.entries({ cut: {}, part: {}, drape: [], shownRecipe: PRESETS[1].recipe, hideEdits: true }))(
  'no picture of the project is taken while %s changes the view',
  (key, value) => {
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const takeThumbnail = vi.fn(async () => new Uint8Array(1))
    const store = createEditorStore(createDocument(PRESETS[0].recipe), { takeThumbnail, [key]: value })
    onTestFinished(watchThumbnails(store))
    store.setState({ status: { busy: false }, destination: undefined })
    vi.runAllTimers()
    expect(takeThumbnail).not.toHaveBeenCalled()
    store.setState({ [key]: undefined })
    vi.runAllTimers()
    expect(takeThumbnail).toHaveBeenCalledOnce()
  },
)
