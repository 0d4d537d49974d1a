import { badDefinition } from './fault.ts'

/**
 * The lines of a file, each without its `comment`. The rest may hold neither of two characters that nobody
 * types, and that a message must name, since an editor hides them or shows what they once were.
 */
export function linesOf(text: string, comment?: RegExp): string[] {
  return text.split(/\r\n?|\n/).map((whole, index) => {
    const line = comment ? whole.replace(comment, '') : whole
    const fault = (message: string) => badDefinition(`line ${index + 1}: ${message}`)
    if (line.includes('\ufffd')) throw fault('got bytes that are not UTF-8 text: save the file as UTF-8')
    if (line.includes('\x1a'))
      throw fault('got Ctrl-Z, the end-of-file mark of DOS, expected text: remove it')
    return line
  })
}
