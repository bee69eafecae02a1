// Writes the benchmark's page and its module, made as the site's are.
import { cpSync } from "node:fs";
import { writeModule } from "../../web/modules.js";

await writeModule("probe", "target/probe");
cpSync("bench/probe/index.html", "target/probe/index.html");
