export interface Timing {
  seconds: number
  baseline: number
  peakMib?: number
}

export interface Result extends Timing {
  name: string
  against: string
  /** The most that the work may take, as a multiple of the baseline. */
  target?: number
  targetMib?: number
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

/** A Markdown table, with the work that lags its baseline the most at the top. */
export function report(results: Result[]): string {
  const ratio = ({ seconds, baseline }: Result) => seconds / baseline
  const rows = results
    .toSorted((a, b) => ratio(b) - ratio(a))
    .map((result) => {
      const { name, seconds, against, baseline, peakMib, target, targetMib } = result
      const goals = [target && relative(target), targetMib && `${targetMib} MiB`].filter(Boolean).join(', ')
      const met = ratio(result) <= (target ?? Infinity) && (peakMib ?? 0) <= (targetMib ?? Infinity)
      const peak = peakMib ? `${Math.round(peakMib)} MiB` : ''
      const verdict = goals && `${goals}: ${met ? 'met' : 'MISSED'}`
      return [name, duration(seconds), peak, against, duration(baseline), relative(ratio(result)), verdict]
    })
  const head = ['work', 'time', 'peak', 'baseline', 'its time', 'ratio', 'target']
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function relative(ratio: number): string {
  return ratio < 1 ? `${rounded(1 / ratio)}x as fast` : `${rounded(ratio)}x the time`
}

function duration(seconds: number): string {
  const thousands = Math.min(3, Math.max(0, -Math.floor(Math.log10(seconds) / 3)))
  return `${rounded(seconds * 1000 ** thousands)} ${['s', 'ms', 'µs', 'ns'][thousands]}`
}

function rounded(value: number): number {
  return Number(value.toPrecision(3))
}
