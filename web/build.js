// Builds the page into target/web, and does nothing if that is up to date. Maven runs it before every build.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

process.chdir(import.meta.dirname);

const timeOf = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`);
const run = (command) => execSync(command, { stdio: "inherit" });

const sources = [...readdirSync("."), ...within("src"), ...within("public")].filter((path) => path !== "node_modules");

if (timeOf("package-lock.json") > timeOf("node_modules/.package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts --loglevel=error");
}
if (Math.max(...sources.map(timeOf)) > timeOf("../target/web/player/index.html")) {
  run("npm run --silent build");
}
