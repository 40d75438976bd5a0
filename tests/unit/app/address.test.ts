import { expect, test } from 'vitest'
import { readAddress } from '../../../src/app/address.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'

test('a seed stays text, however much it looks like a number', () => {
  expect(readAddress('?seed=0018446744073709551617').fresh.recipe.seed).toBe('0018446744073709551617')
})

test('addresses of one world share their stored work, and others do not', () => {
  const { slot } = readAddress('?preset=first-steps&seed=a')
  expect(readAddress('?seed=a&quality=low&preset=First+Steps').slot).toBe(slot)
  expect(readAddress('?preset=first-steps&seed=b').slot).not.toBe(slot)
  expect(readAddress(`?${slot}`).slot).toBe(slot)
  expect(readAddress('?quality=low')).toMatchObject({ slot: undefined, quality: 'low', problems: [] })
})

test('what cannot be had is reported, and the default world opens', () => {
  const { problems, fresh, quality } = readAddress(`?preset=moon&seed=${'x'.repeat(999)}&quality=ultra`)
  expect(problems).toEqual([
    expect.stringMatching(/no preset "moon".*first-steps/),
    expect.stringContaining('seed in the address'),
    expect.stringMatching(/no quality "ultra".*medium/),
  ])
  expect(fresh.recipe).toEqual(PRESETS[0].recipe)
  expect(quality).toBeUndefined()
})
