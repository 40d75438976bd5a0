import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
)

const anchorsOf = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

const links = PAGES.flatMap((from) =>
  [...readFileSync(from, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    from,
    to: path ? join(dirname(from), path) : from,
    anchor,
  })),
)

it('every link in the manual leads to a file, and to a heading of it', () => {
  expect(
    links.filter(({ to, anchor }) => !existsSync(to) || (anchor && !anchorsOf(to).includes(anchor))),
  ).toEqual([])
})

it('the README leads to every page', () => {
  const listed = links.filter(({ from }) => from === 'README.md').map(({ to }) => to)
  expect(PAGES.filter((path) => !listed.includes(path))).toEqual(['README.md'])
})
