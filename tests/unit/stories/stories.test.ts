import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path/posix'
import { describe, expect, it } from 'vitest'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { STAGES } from '../../../src/ui/panels/stages.ts'
import { recipeWith, stageControls } from '../../../stories/playgrounds/settings.ts'

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name.replaceAll('\\', '/')))

const read = (path: string) => readFileSync(path, 'utf8')
const componentsUsedBy = (path: string) =>
  [...read(path).matchAll(/^import (?!type )[^']*'(\.[^']*\.tsx)'/gm)].map(([, to]) =>
    join(dirname(path), to),
  )

const STORIES = filesIn('stories', '.stories.tsx')

/** Those at the top of src/ui lead to everything, so they vouch for nothing. */
const partsOf = (path: string) =>
  dirname(path) === 'src/ui'
    ? []
    : componentsUsedBy(path).filter((part) => part.startsWith(`${dirname(path)}/`))

it('every component has a story, or is a part of one in its own folder that has', () => {
  const reached = new Set(STORIES.flatMap(componentsUsedBy))
  for (const path of reached) for (const part of partsOf(path)) reached.add(part)
  const components = [...filesIn('src/ui', '.tsx'), ...filesIn('src/viewport', '.tsx')]
  expect(components.filter((path) => !reached.has(path))).toEqual([])
})

it('every file of stories has controls, and a description', () => {
  const hasControls = /\bargs: |\bcontrolled\(/
  const isDescribed = /\*\/\nexport default|<Gallery|<Playground/
  expect(STORIES.filter((path) => !hasControls.test(read(path)) || !isDescribed.test(read(path)))).toEqual([])
})

// To add a description, Storybook's build replaces any that is not, and the stories' own tests would not notice.
it('every `parameters` and `docs` is an object literal', () => {
  expect(STORIES.filter((path) => /\b(parameters|docs): [^{]/.test(read(path)))).toEqual([])
})

describe.each(STAGES.filter((stage) => stage !== 'view'))('the playground of %s', (stage) => {
  const { args, argTypes } = stageControls(stage)

  it('is there, and starts as the default world', () => {
    expect(read('stories/playgrounds/Stages.stories.tsx')).toContain(`stage: '${stage}'`)
    expect(recipeWith(stage, args)).toEqual(PRESETS[0].recipe)
  })

  it('has sliders that each move their own setting', () => {
    const sliders = Object.keys(args).filter((name) => argTypes[name].control.type === 'range')
    expect(sliders.length).toBeGreaterThan(5)
    for (const name of sliders) {
      const { max } = argTypes[name].control
      const recipe = recipeWith(stage, { ...args, [name]: max })
      expect(name.split('-').reduce((branch, key) => branch[key], recipe)).toBe(max)
    }
  })
})
