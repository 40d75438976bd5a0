import { ownNumberOf, type OwnBlock } from '../../core/blocks/own.ts'
import { typeOf } from '../../core/blocks/registry.ts'
import { parseState } from '../../core/blocks/state.ts'
import { asExported, countUses, withOwnBlock, withoutOwnBlock } from '../../core/edit/ownBlocks.ts'
import { counted } from '../../core/math/words.ts'
import { FIRST_HOTBAR, takeBlock } from '../hotbar.ts'
import type { EditorState, EditorStore } from '../store.ts'
import { ownBlocksOf } from './state.ts'

/** Opens the dialog for one of the project's blocks, or for a new one. */
export function editOwnBlock(store: EditorStore, name?: string): void {
  store.setState({ dialog: 'block', editedBlock: name })
}

/** Adds or changes a block, and takes it in hand. Throws if it is refused. */
export function saveOwnBlock(store: EditorStore, block: OwnBlock): void {
  const { history, transact } = store.getState()
  const document = withOwnBlock(history.document, block)
  const added = document.ownBlocks.length > history.document.ownBlocks.length
  if (transact({ label: `${added ? 'Add' : 'Change'} ${block.label}`, change: () => document }))
    takeBlock(store, block.name)
}

export function removeOwnBlock(store: EditorStore, block: OwnBlock): void {
  const { history, transact, notify } = store.getState()
  const uses = countUses(history.document, block.name)
  const done = transact({
    label: `Remove ${block.label}`,
    change: (document) => withoutOwnBlock(document, block),
  })
  if (!done || uses === 0) return
  const { label } = typeOf(parseState(block.exportsAs).name)
  const count = counted(uses, 'block')
  notify('info', `${label} takes the place of ${count} of ${block.label}. Undo brings ${block.label} back.`)
}

/** What the tools hold, without blocks that are `gone` and any others that the project does not define. */
function emptiedOf(state: EditorState, gone: readonly OwnBlock[]): Partial<EditorState> {
  const { block, hotbar, build, clipboard, carried } = state
  const stays = (name: string): boolean =>
    !ownNumberOf(name) || ownBlocksOf(state).some((own) => own.name === name)
  const slots = hotbar.map((name, slot) => (stays(name) ? name : FIRST_HOTBAR[slot]))
  return {
    hotbar: slots,
    block: stays(block) ? block : slots[Math.max(hotbar.indexOf(block), 0)],
    build: { ...build, mix: build.mix.filter((part) => stays(part.state)), only: build.only.filter(stays) },
    clipboard: clipboard && gone.reduce(asExported, clipboard),
    carried: carried && { ...carried, clip: gone.reduce(asExported, carried.clip) },
  }
}

/** After a removal, an undo or a change of project, no tool can place a block that has lost its definition. */
export function watchOwnBlocks(store: EditorStore): void {
  store.setState((state) => emptiedOf(state, []))
  store.subscribe((state, before) => {
    if (ownBlocksOf(state) === ownBlocksOf(before)) return
    const kept = state.project.id === before.project.id ? ownBlocksOf(state).map(({ name }) => name) : []
    const gone = ownBlocksOf(before).filter(({ name }) => !kept.includes(name))
    if (gone.length > 0) store.setState((now) => emptiedOf(now, gone))
  })
}
