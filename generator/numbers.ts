// Numbers as messages show them.

/** `toLocaleString` would take longer to start than most commands take to finish. */
export function grouped(count: number | bigint): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ',')
}

export function inUnits(bytes: number): string {
  return bytes < 2 ** 30 ? `${(bytes / 2 ** 20).toFixed(1)} MiB` : `${(bytes / 2 ** 30).toFixed(1)} GiB`
}
