/** Each layer imports only from itself and the layers before it. */
const LAYERS = [
  'core/(math|blocks|textures|voxels|minecraft)',
  'core/document',
  'core/(generate|mesh|edit|formats|walk)',
  'core/(instruments|inside)',
  'engine',
  'exports',
  'library',
  'editor',
  'viewport',
  'ui',
  '(app|workers|cli)',
]

const folders = (layers) => layers.map((layer) => `^src/${layer}/`)

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, i) => ({
      name: `${layer} imports only downward`,
      severity: 'error',
      from: { path: folders([layer]) },
      to: { path: folders(LAYERS.slice(i + 1)) },
    })),
    { name: 'every file is in a layer', severity: 'error', from: { pathNot: folders(LAYERS) }, to: {} },
    {
      name: 'the product imports no tests or tools',
      severity: 'error',
      from: {},
      to: { pathNot: '^src/|node_modules/|^package.json$', dependencyTypesNot: ['core'] },
    },
    {
      name: 'only the editor draws',
      severity: 'error',
      from: { path: '^src/(core|engine|exports|library|cli)/' },
      to: { path: 'node_modules/(react|react-dom|three|leva|zustand|@react-three)/' },
    },
    {
      name: 'no cycles at run time',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
