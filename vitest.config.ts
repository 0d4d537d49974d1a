import { defineConfig } from 'vitest/config'

// The tests import the built package, as its users do, and Node loads it untransformed.
const shared = { testTimeout: 120_000, hookTimeout: 300_000, server: { deps: { external: [/\/dist\//] } } }

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: 'node', include: ['test/*.test.ts'] } },
      { test: { ...shared, name: 'platforms', include: ['test/platforms/*.test.ts'] } },
    ],
  },
})
