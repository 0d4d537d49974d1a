// In a file with no imports, so that a bundler puts the numbers in place.
export const TAB = 9
export const LF = 10
export const CR = 13
export const SPACE = 32
export const DIGIT_ONE = 49
