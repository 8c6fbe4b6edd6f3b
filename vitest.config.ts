import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/.next/**"],
    // The default leaves a core idle, and many of these tests wait for a server.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
