import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "tests/**/*.test.ts"],
    setupFiles: ["tests/support/seeded.ts"],
    // Generous, because no test is about speed and CI machines are shared.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
