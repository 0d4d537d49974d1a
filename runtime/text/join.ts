/** The words that the first `length` of some numbers stand for, as one text. */
export type Joiner = (numbers: Uint8Array, length: number) => string

export function createJoiner(words: readonly string[], separator: string): Joiner {
  if (separator || words.some((word) => word.length > 1)) {
    return (numbers, length) => lookUp(words, numbers, length).join(separator)
  }
  // `join` would take five times as long.
  const codes = words.map((word) => word.charCodeAt(0))
  return (numbers, length) => String.fromCharCode(...lookUp(codes, numbers, length))
}

export function lookUp<Item>(items: readonly Item[], numbers: Uint8Array, length: number): Item[] {
  const list = new Array<Item>(length)
  for (let at = 0; at < length; at++) list[at] = items[numbers[at]]
  return list
}
