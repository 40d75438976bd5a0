/** The pages and the types that are made from the code. `npm run reference` writes them. */
import { expect, it } from 'vitest'
import { isHidden } from '../../../src/core/document/params.ts'
import { RECIPE } from '../../../src/editor/parameters.ts'
import { helpSections } from '../../../src/ui/actions/help.ts'
import { TOOL_GROUPS, TOOLS } from '../../../src/ui/tools/table.ts'

const code = (value) => `\`${value}\``
const table = (...rows) =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n')
const page = (...parts) => `${parts.flat(Infinity).join('\n\n')}\n`

const VALUES = {
  number: ({ min, max, integer, unit }) =>
    `${min} to ${max}${unit ? ` ${unit}` : ''}${integer ? ', whole' : ''}`,
  toggle: () => '`true`, `false`',
  text: ({ maxLength }) => `text, up to ${maxLength} characters`,
  choice: ({ options }) => Object.keys(options).map(code).join(', '),
  curve: ({ input, output }) =>
    `points \`[${[input, output].map(({ label, min, max }) => `${label.toLowerCase()} ${min} to ${max}`).join(', ')}]\``,
}

function sectionsOf(param, path: string[], depth: number) {
  const listed = param.kind === 'list'
  const own = listed ? [...path, 'N'] : path
  const fields = Object.entries((listed ? param.item : param).fields)
  const rows = fields
    .filter(([, field]) => field.kind in VALUES)
    .map(([key, field]) => [
      code([...own, key].join('.')),
      field.label,
      VALUES[field.kind](field),
      code(JSON.stringify(field.default)),
      isHidden(field) ? `${field.hint} The editor sets it.` : field.hint,
    ])
  return [
    path.length === 0
      ? []
      : [
          `${'#'.repeat(Math.min(depth, 4))} ${param.label}`,
          param.hint + (listed ? ` A list of ${param.minItems} to ${param.maxItems}.` : ''),
        ],
    rows.length === 0 ? [] : table(['Path', 'Label', 'Values', 'Default', 'Does'], ...rows),
    fields
      .filter(([, field]) => !(field.kind in VALUES))
      .map(([key, field]) => sectionsOf(field, [...own, key], depth + 1)),
  ]
}

it('the page of settings is that of the schema', async () => {
  await expect(
    page(
      '# Settings',
      "Every setting of a [recipe](projects.md#the-recipe-file), by the path that `--set` takes. `N` is a position in a list, from 0, or an item's name. A default holds where a recipe leaves the key out; presets have values of their own. `npm run reference` makes this page from the schema.",
      sectionsOf(RECIPE, [], 1),
    ),
  ).toMatchFileSnapshot('../../../docs/parameters.md')
})

const TYPES = { number: 'number', toggle: 'boolean', text: 'string', choice: 'string', curve: 'number[][]' }

function fieldsOf({ fields }, indent: string) {
  return Object.entries(fields).flatMap(([key, field]) => {
    const values = /number|choice|curve/.test(field.kind) ? ` Values: ${VALUES[field.kind](field)}.` : ''
    const comment = `${indent}/** ${field.hint}${values} */`
    if (field.kind in TYPES) return [comment, `${indent}${key}: ${TYPES[field.kind]}`]
    const inner = fieldsOf(field.item ?? field, `${indent}  `)
    return [comment, `${indent}${key}: {`, ...inner, `${indent}}${field.item ? '[]' : ''}`]
  })
}

it("the library's type of a recipe is that of the schema", async () => {
  await expect(
    [
      '// `npm run reference` makes this file from the schema.',
      '',
      '/** A recipe with every setting. Choices and curves are typed loosely, so that an imported .json file fits. */',
      'export interface WholeRecipe {',
      '  kind: string',
      '  /** The version of the file format. Keep it in a recipe that you store. */',
      '  format: number',
      ...fieldsOf(RECIPE, '  '),
      '}\n',
    ].join('\n'),
  ).toMatchFileSnapshot('../../../src/library/wholeRecipe.ts')
})

it('the page of shortcuts is that of the actions', async () => {
  const tools = TOOL_GROUPS.flat()
    .filter((name) => name !== 'walk')
    .map((name) => [TOOLS[name].label, TOOLS[name].uses.map(([how, what]) => `${how}: ${what}`).join('. ')])
  await expect(
    page(
      '# Shortcuts',
      'On a Mac, Ctrl is Cmd. In the editor, ? shows these. `npm run reference` makes this page from the table of actions.',
      helpSections(false).map(([name, rows]) => [
        `## ${name}`,
        table(
          ['Keys', 'Does'],
          ...rows.map(([keys, effect]) => [code(keys), effect[0].toUpperCase() + effect.slice(1)]),
        ),
      ]),
      '## The pointer, by tool',
      table(['Tool', 'Does'], ...tools),
    ),
  ).toMatchFileSnapshot('../../../docs/shortcuts.md')
})
