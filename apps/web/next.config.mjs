import { fileURLToPath } from "node:url";

const development = process.env.NODE_ENV === "development";

// Next's own start-up scripts are inline, and a nonce for them would rule out caching a page.
const contentSecurityPolicy = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${development ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const securityHeaders = {
  "Content-Security-Policy": contentSecurityPolicy,
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  // Invitation links carry their secret in the path.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

/**
 * Plain JavaScript, because an installed copy reads this file too and has no compiler.
 * @type {import("next").NextConfig}
 */
export default {
  distDir: process.env.STANCEBENCH_SITE_BUILD || ".next",
  outputFileTracingRoot: fileURLToPath(new URL("../..", import.meta.url)),
  poweredByHeader: false,
  // Next would leave these two out of the bundle, and an installed copy doesn't have them.
  transpilePackages: ["@prisma/client", "pg"],
  // `pnpm typecheck` does this, and needn't slow down a first start.
  typescript: { ignoreBuildErrors: true },
  webpack(config) {
    // Its main file is UMD, which a bundler cannot follow.
    config.resolve.alias["jsonc-parser$"] = "jsonc-parser/lib/esm/main.js";
    return config;
  },
  experimental: { webpackBuildWorker: true },
  headers: async () => [
    { source: "/:path*", headers: Object.entries(securityHeaders).map(([key, value]) => ({ key, value })) },
  ],
};
