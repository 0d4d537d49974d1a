// Times whole processes, in the folder that prepare.ts fills.
import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { median, type Timing } from './report.ts'

export const CLI = 'node ../dist/cli.cjs'
/** As many runs as a start needs. GNU time would add a hundredth to one, so these rows go without a peak. */
export const START_RUNS = 41

export interface Contest {
  /** Words split at spaces, with an optional "< FILE". A line with a pipe goes to the shell. */
  line: string
  baseline?: string
  runs?: number
  /** The baseline must print the same bytes. */
  sameOutput?: boolean
  /** Throws unless what the baseline printed agrees with the work. */
  checkBaseline?(output: string): void
  /** Times the line with `--threads 1` as well. */
  alsoAlone?: boolean
}

/** A process that takes longer than this is run once. */
const LONG_SECONDS = 10

/** Takes turns between the work and its baseline, so that both meet the same machine. */
export function timeProcess({
  line,
  baseline,
  runs = 3,
  sameOutput,
  checkBaseline,
  alsoAlone,
}: Contest): Timing {
  const lines = [line, baseline, alsoAlone ? `${line} --threads 1` : undefined]
  const samples = lines.map((): Sample[] => [])
  for (let run = 0; run < runs; run++) {
    lines.forEach((line, side) => {
      if (line && !(samples[side][0]?.seconds > LONG_SECONDS))
        samples[side].push(runOnce(line, `${side}.out`, runs < START_RUNS))
    })
  }
  if (sameOutput && !readFileSync('0.out').equals(readFileSync('1.out'))) {
    throw new Error(`${line}: the output differs from the baseline's`)
  }
  if (baseline) checkBaseline?.(readFileSync('1.out', 'utf8'))
  const [ours, theirs, alone] = samples.map((side) => median(side.map(({ seconds }) => seconds)))
  return {
    seconds: ours,
    baseline: theirs,
    oneThread: alone,
    peakMib: samples[0][0].peakMib,
    baselineMib: samples[1][0]?.peakMib,
  }
}

interface Sample {
  seconds: number
  peakMib?: number
}

function runOnce(line: string, outputPath: string, watched: boolean): Sample {
  const [words, inputPath] = line.replace('shortlex', CLI).split(' < ')
  const command = line.includes('|') ? ['sh', '-c', words] : words.split(' ')
  const [program, ...args] = watched ? ['time', '-f', '%M', '-o', 'peak.txt', ...command] : command
  rmSync(outputPath, { force: true })
  const files = [openSync(inputPath ?? '/dev/null', 'r'), openSync(outputPath, 'w')]
  const start = performance.now()
  const { status, error } = spawnSync(program, args, { stdio: [...files, 'inherit'] })
  const seconds = (performance.now() - start) / 1000
  for (const file of files) closeSync(file)
  if (status !== 0) throw error ?? new Error(`${line}: exit ${status}`)
  return { seconds, peakMib: watched ? Number(readFileSync('peak.txt', 'utf8')) / 1024 : undefined }
}
