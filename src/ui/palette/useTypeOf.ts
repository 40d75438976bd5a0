import { typeOf } from '../../core/blocks/registry.ts'
import { parseState } from '../../core/blocks/state.ts'
import type { BlockType } from '../../core/blocks/types.ts'
import { useEditor } from '../../editor/context.ts'
import { ownBlocksOf } from '../../editor/looks/state.ts'

/** Gives the type of any state in the open project. */
export function useTypeOf(): (state: string) => BlockType {
  const ownBlocks = useEditor(ownBlocksOf)
  return (state) => typeOf(parseState(state).name, ownBlocks)
}
