/** The commands that look over an area and write no file. */
import type { Command } from 'commander'
import { counted, showCount } from '../core/math/words.ts'
import { showArea } from '../exports/areas.ts'
import { byProblem, type Finding } from '../exports/minecraft/check.ts'
import { surveyRefusal } from '../exports/survey.ts'
import type { Survey } from '../exports/surveyed.ts'
import { withArea, type AreaFlags } from './area.ts'
import { optionOf, optionsFrom } from './formatFlags.ts'
import { print } from './print.ts'
import { work } from './work.ts'
import { loadWorld, withWorld, type WorldFlags } from './worlds.ts'

const PLACES_SHOWN = 3

interface SurveyFlags extends WorldFlags, AreaFlags {
  readonly json?: boolean
}

async function outputsOf<Output>(
  job: 'survey' | 'check',
  file: string | undefined,
  flags: SurveyFlags,
  options = {},
): Promise<Output[]> {
  const refusal = surveyRefusal(flags.area, job)
  if (refusal) throw new Error(refusal)
  const { name, document } = await loadWorld(file, flags)
  const outputs: Output[] = []
  const order = { name, area: flags.area, options }
  for await (const output of work<Output>({ job, order, document }, flags.threads)) outputs.push(output)
  return outputs
}

function inWords({ seed, area, biomes, spawn, spawnIsSafe, villages, rivers }: Survey): string[] {
  const ends = (['sea', 'lake', 'river'] as const)
    .map((mouth) => [mouth, rivers.filter((river) => river.mouth === mouth).length] as const)
    .filter(([, count]) => count > 0)
  return [
    `Seed "${seed}", ${showArea(area)} blocks from x ${area.x0}, z ${area.z0}`,
    `Spawn: ${spawn.join(', ')}${spawnIsSafe ? '' : ', with no safe ground'}`,
    'Biomes:',
    ...Object.entries(biomes).map(([name, share]) => `${(share * 100).toFixed(1).padStart(7)}%  ${name}`),
    `Villages: ${villages.length}`,
    ...villages.map(
      ({ name, size, centre, buildings }) =>
        `  ${name}: a ${size} of ${counted(buildings.length, 'building')} at ${centre.join(', ')}`,
    ),
    `Rivers: ${rivers.length}`,
    ...ends.map(([mouth, count]) => `  ${count} into ${mouth === 'sea' ? 'the' : 'a'} ${mouth}`),
  ]
}

export function addSurvey(program: Command): void {
  const over = (name: string, description: string): Command =>
    withArea(withWorld(program.command(name).description(description))).option('--json', 'print it as JSON')

  over('survey', 'list the biomes, villages and rivers of an area').action(
    async (file, flags: SurveyFlags) => {
      const [survey] = await outputsOf<Survey>('survey', file, flags)
      print(flags.json, survey, inWords(survey))
    },
  )

  over('check', 'list what would go wrong in Minecraft')
    .addOption(optionOf('surround'))
    .action(async (file, flags: SurveyFlags, command: Command) => {
      const findings = await outputsOf<Finding[]>('check', file, flags, optionsFrom(command, 'minecraft'))
      const problems = byProblem(findings.flat())
      const lines = problems.flatMap(({ label, outcome, blocks, places }) => [
        `${label}${blocks > 1 ? `, ${showCount(blocks)} blocks` : ''}. ${outcome}`,
        ...places.slice(0, PLACES_SHOWN).map((at) => `  at ${at.join(', ')}`),
        ...(places.length > PLACES_SHOWN
          ? [`  and in ${counted(places.length - PLACES_SHOWN, 'more place')}`]
          : []),
      ])
      print(
        flags.json,
        { problems },
        lines.length > 0 ? lines : ['The check found nothing that would go wrong.'],
      )
    })
}
