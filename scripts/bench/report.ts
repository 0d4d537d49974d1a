export interface Timing {
  seconds: number
  peakMib?: number
  /** The peak on a small chip. */
  ramBytes?: number
  /** What a server sent, headers included, and how many times the work waited for it. */
  kib?: number
  roundTrips?: number
  /** What a page would download. */
  gzippedKib?: number
  /** The same work with `--threads 1`. */
  oneThread?: number
  baseline?: number
  baselineMib?: number
}

export interface Row {
  name: string
  against?: string
  /** The most that the work may take, as a multiple of the baseline. */
  target?: number
  targetSeconds?: number
  targetMib?: number
  targetRamBytes?: number
  targetKib?: number
  targetRoundTrips?: number
  /** Left out of the quick mode. */
  slow?: boolean
  time(): Timing | Promise<Timing>
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

/** A Markdown table, without the columns that no row fills. */
export function report(results: (Row & Timing)[]): string {
  const rows = results.map(cellsOf)
  const columns = Object.keys(rows[0]).filter((column) => rows.some((row) => row[column]))
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((column) => row[column] || '')),
  ]
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function cellsOf(result: Row & Timing): Record<string, unknown> {
  const { name, seconds, peakMib, oneThread, against, baseline, baselineMib, target, targetMib } = result
  const { targetSeconds, ramBytes, targetRamBytes, kib, targetKib, roundTrips, targetRoundTrips } = result
  const mib = (peak?: number) => peak && `${Math.round(peak)} MiB`
  const goals = [
    baseline && target && `${relative(target)}: ${seconds <= target * baseline ? 'met' : 'MISSED'}`,
    targetSeconds && `${duration(targetSeconds)}: ${seconds <= targetSeconds ? 'met' : 'MISSED'}`,
    ramBytes && targetRamBytes && `${targetRamBytes} bytes: ${ramBytes <= targetRamBytes ? 'met' : 'MISSED'}`,
    kib && targetKib && `${targetKib} KiB: ${kib < targetKib ? 'met' : 'MISSED'}`,
    roundTrips &&
      targetRoundTrips &&
      `${targetRoundTrips} round trips: ${roundTrips <= targetRoundTrips ? 'met' : 'MISSED'}`,
    peakMib && targetMib && `${mib(targetMib)}: ${peakMib <= targetMib ? 'met' : 'MISSED'}`,
  ]
  return {
    work: name,
    time: duration(seconds),
    peak: ramBytes ? `${ramBytes} bytes` : mib(peakMib),
    fetched: kib && `${Math.round(kib)} KiB in ${roundTrips} round trips`,
    gzipped: result.gzippedKib && `${rounded(result.gzippedKib)} KiB`,
    baseline: baseline && against,
    'its time': baseline && duration(baseline),
    'its peak': mib(baselineMib),
    ratio: baseline && relative(seconds / baseline),
    'on one thread': baseline && oneThread && relative(oneThread / baseline),
    target: goals.filter(Boolean).join('; '),
  }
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
