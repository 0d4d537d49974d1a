// The pictures of --show say everything in plain text, and add colour on a terminal.
import { isatty } from 'node:tty'

const IN_COLOUR = isatty(1) && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
const WIDE = /[\p{Emoji_Presentation}\p{Ideographic}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]|.\ufe0f/gu

/** Bold yellow. */
export function highlight(text: string): string {
  return styled(text, '1;33')
}

/** Black on one of a terminal's 256 colours. */
export function onColour(text: string, colour: number): string {
  return styled(text, `38;5;16;48;5;${colour}`)
}

function styled(text: string, style: string): string {
  return IN_COLOUR ? `\x1b[${style}m${text}\x1b[0m` : text
}

/** How many columns plain text takes. */
export function widthOf(text: string): number {
  return [...text.replace(WIDE, '  ').replace(/[\p{M}\p{Cf}]/gu, '')].length
}

export function lines(rows: string[]): string {
  return rows.map((row) => `${row.trimEnd()}\n`).join('')
}

/** What stands at the start, and at the state after each move. */
export function captionsOf(path: string[]): string[] {
  return [' start', ...path.map((name, step) => ` ${step + 1}. ${name}`)]
}
