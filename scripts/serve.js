// A plain file server for dist/. Usage: node scripts/serve.js PORT [/SUB/PATH]
import { createServer } from "node:http";
import sirv from "sirv";

const [port = "8080", base = ""] = process.argv.slice(2);
const files = sirv("dist", { dev: true });

const server = createServer((request, response) => {
  if (!request.url?.startsWith(`${base}/`)) return void response.writeHead(404).end();
  request.url = request.url.slice(base.length);
  files(request, response);
});
server.on("error", (fault) => {
  console.error(`hitcurve: cannot serve on port ${port} (${fault.message}). Name another: scripts/serve ${Number(port) + 1}`);
  process.exit(1);
});
server.listen(Number(port), "127.0.0.1", () => console.log(`hitcurve: serving http://127.0.0.1:${port}${base}/`));
