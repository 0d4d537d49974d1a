// What outlasts a reload. A browser may deny the storage, and the page then works without it.
const PREFIX = 'shortlex playground '

export function keep(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(value))
  } catch {}
}

export function recall<Value>(name: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? 'null')
  } catch {
    return null
  }
}
