import { expect, test } from 'vitest'
import { crowdedOut } from '../../../src/ui/villages/crowding.ts'

const label = (id: string, x: number, y: number) => ({ id, name: 'Aldermere', x, y })

test('a label gives way to an earlier one that it would cover, but not to one that gave way itself', () => {
  const labels = [label('first', 0, 0), label('over', 70, 10), label('beside', 140, 0), label('under', 0, 30)]
  expect([...crowdedOut(labels)]).toEqual(['over'])
})
