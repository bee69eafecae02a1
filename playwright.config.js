import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/browsers.js";

const PORT = process.env.HITCURVE_TEST_PORT ?? "8391";

// The release build, from a sub-path of a plain file server.
export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${PORT}/some/path/`, serviceWorkers: "block", launchOptions: { executablePath: chromiumPath } },
  webServer: { command: `node scripts/serve.js ${PORT} /some/path`, url: `http://127.0.0.1:${PORT}/some/path/` },
});
