// Baseline: what it costs Node just to read its input as lines.
const lines = require('node:readline').createInterface({ input: process.stdin })
let length = 0
lines.on('line', (line) => {
  length += line.length
})
lines.on('close', () => console.log(length))
