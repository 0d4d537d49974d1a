/** A table of up to so many indexes has no list. */
export const MAX_UNLISTED = 2 ** 22
/** Depths are rare if they hold under one index in so many. */
export const RARITY = 2048
