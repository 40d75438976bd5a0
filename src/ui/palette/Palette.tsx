import { Images, Plus, Search, X } from 'lucide-react'
import {
  memo,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react'
import { ownBlockType } from '../../core/blocks/own.ts'
import { parseState } from '../../core/blocks/state.ts'
import type { BlockType } from '../../core/blocks/types.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { takeBlock } from '../../editor/hotbar.ts'
import { ownBlocksOf } from '../../editor/looks/state.ts'
import { Button } from '../Button.tsx'
import { NEW_BLOCK, REMOVE_PACK, USE_PACK } from '../looks/actions.ts'
import { BlockIcon } from './BlockIcon.tsx'
import { InHand } from './InHand.tsx'
import styles from './Palette.module.css'
import { COLUMNS, shelvesFor, stepFrom } from './shelves.ts'

interface SlotProps {
  readonly type: BlockType
  readonly selected: boolean
  /** The list is one stop for the Tab key. */
  readonly tabStop: boolean
  readonly onTake: (state: string) => void
}

const Slot = memo(function Slot({ type, selected, tabStop, onTake }: SlotProps): ReactElement {
  return (
    <button
      type="button"
      role="option"
      className={styles.slot}
      value={type.name}
      title={type.label}
      aria-label={type.label}
      aria-selected={selected}
      tabIndex={tabStop ? 0 : -1}
      onClick={() => onTake(type.name)}
    >
      <BlockIcon state={type.name} size={32} />
    </button>
  )
})

function slotOf(list: HTMLElement | null, name: string): HTMLButtonElement | undefined {
  return [...(list?.querySelectorAll('button') ?? [])].find((slot) => slot.value === name)
}

/** Chooses the block in hand, and with it a tool that uses it. It fills the height that it is given. */
export function Palette(): ReactElement {
  const store = useEditorStore()
  const block = useEditor((state) => state.block)
  const ownBlocks = useEditor(ownBlocksOf)
  const pack = useEditor((state) => state.pack)
  const [search, setSearch] = useState('')
  const list = useRef<HTMLDivElement>(null)
  const take = useCallback((state: string) => takeBlock(store, state), [store])

  const shelves = useMemo(() => shelvesFor(search, ownBlocks.map(ownBlockType)), [search, ownBlocks])
  const shown = shelves.flatMap((shelf) => shelf.types)
  const held = parseState(block).name
  const current = shown.find((type) => type.name === held) ?? shown.at(0)

  // A newly taken block comes into view, but the list opens at its top, and so does each search.
  const lastHeld = useRef(held)
  useEffect(() => {
    if (held !== lastHeld.current) slotOf(list.current, held)?.scrollIntoView({ block: 'nearest' })
    lastHeld.current = held
  }, [held])

  function searchFor(text: string): void {
    setSearch(text)
    list.current?.scrollTo(0, 0)
  }

  function moveTo(type: BlockType | undefined, event: KeyboardEvent): void {
    if (!type) return
    event.preventDefault()
    event.stopPropagation()
    if (type.name !== held) take(type.name)
    slotOf(list.current, type.name)?.focus()
  }

  function onSearchKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === 'ArrowDown') moveTo(search ? shown.at(0) : current, event)
  }

  function onListKey(event: KeyboardEvent): void {
    const focused = shown.find((type) => type.name === (event.target as HTMLButtonElement).value)
    if (focused && !event.altKey && !event.metaKey) moveTo(stepFrom(shelves, focused, event.key), event)
  }

  return (
    <section className={styles.palette} aria-label="Block palette">
      <div className={styles.search}>
        <Search size={14} aria-hidden />
        <input
          type="search"
          aria-label="Search blocks"
          placeholder="Search blocks"
          spellCheck={false}
          value={search}
          onChange={(event) => searchFor(event.target.value)}
          onKeyDown={onSearchKey}
        />
        <Button icon={Plus} look="small" label={NEW_BLOCK.label} onClick={() => NEW_BLOCK.run(store)} />
        <Button icon={Images} look="small" label={USE_PACK.label} onClick={() => USE_PACK.run(store)} />
      </div>
      {pack && (
        <div className={styles.pack}>
          <p className={styles.name} title={pack.name}>
            Textures from {pack.name}
          </p>
          <Button icon={X} look="small" label={REMOVE_PACK.label} onClick={() => REMOVE_PACK.run(store)} />
        </div>
      )}
      {shelves.length === 0 ? (
        <p className={styles.nothing} role="status">
          No block matches “{search}”.
        </p>
      ) : (
        <div ref={list} className={styles.list} role="listbox" aria-label="Blocks" onKeyDown={onListKey}>
          {shelves.map(({ heading, types }) => (
            <div key={search ? 'found' : heading} role="group" aria-label={heading}>
              <div className={styles.heading} aria-hidden>
                {heading}
              </div>
              <div className={styles.slots} style={{ gridTemplateColumns: `repeat(${COLUMNS}, 1fr)` }}>
                {types.map((type) => (
                  <Slot
                    key={type.name}
                    type={type}
                    selected={type.name === held}
                    tabStop={type === current}
                    onTake={take}
                  />
                ))}
              </div>
            </div>
          ))}
        </div>
      )}
      <InHand state={block} onChange={take} />
    </section>
  )
}
