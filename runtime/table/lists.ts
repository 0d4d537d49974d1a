import { isBetween } from '../arguments.ts'

type Test<Item> = (item: Item, at: number) => boolean

export function isRow<Item>(list: readonly Item[], length: number, isItem: Test<Item>): boolean {
  return isList(list, length, isItem) && list.length === length
}

/** Spread, because `every` alone would skip the gaps in a sparse array. */
export function isList<Item>(list: readonly Item[], maxLength: number, isItem: Test<Item>): boolean {
  return Array.isArray(list) && isBetween(list.length, 1, maxLength) && [...list].every(isItem)
}
