import { expect, test } from 'vitest'
import { readAddress, searchFor } from '../../../src/app/address.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'

const read = (search: string, hash = '') => readAddress({ search, hash })

test('a seed stays text, however much it looks like a number', () => {
  expect(read('?seed=0018446744073709551617').fresh?.document.recipe.seed).toBe('0018446744073709551617')
})

test('addresses of one world share their stored work, and others do not', () => {
  const { id } = read('?preset=first-steps&seed=a')
  expect(read('?seed=a&quality=low&preset=First+Steps').id).toBe(id)
  expect(read('?preset=first-steps&seed=b').id).not.toBe(id)
  expect(read(`?${id}`).id).toBe(id)
  expect(read('?quality=low')).toMatchObject({ id: undefined, quality: 'low', problems: [] })
})

test('what cannot be had is reported, and the default world opens', () => {
  const { problems, fresh, quality } = read(`?preset=moon&seed=${'x'.repeat(999)}&quality=ultra`)
  expect(problems).toEqual([
    expect.stringMatching(/no preset "moon".*first-steps/),
    expect.stringContaining('seed in the address'),
    expect.stringMatching(/no quality "ultra".*medium/),
  ])
  expect(fresh?.document.recipe).toEqual(PRESETS[0].recipe)
  expect(quality).toBeUndefined()
})

test('a stored project and a share link ask for no fresh world', () => {
  expect(read('?project=abc&seed=a', '#top')).toMatchObject({
    id: 'project=abc',
    fresh: undefined,
    fragment: undefined,
  })
  expect(read('', '#recipe=abc')).toMatchObject({ id: undefined, fragment: '#recipe=abc' })
})

test("another project's address keeps the quality", () => {
  expect(searchFor('project=abc', '?preset=alps&quality=low&seed=a')).toBe('?project=abc&quality=low')
})
