// Every runtime has it, but it belongs to the DOM's types and to Node's, and this folder has neither.
declare function atob(base64: string): string

export function decodeBase64(base64: string): Uint8Array {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return bytes
}
