// Loaded before a learner's JavaScript file.
"use strict";
const fs = require("fs");
const path = require("path");

const runFile = (name) => path.join(process.env.GRIDJUDGE_RUN, name);
const { readFileSync, writeFileSync } = fs;

// Templates read /dev/stdin, which Windows lacks. Others read some text file of the user's unless they run on Linux,
// as the judge does.
const meansStdin = (file) =>
  /^\/?dev\/stdin$/.test(file) ||
  ((process.platform === "linux" ? /input\.txt$/ : /\.txt$/).test(file) && !fs.existsSync(file));
fs.readFileSync = (file, ...rest) => readFileSync(meansStdin(file) ? runFile("stdin") : file, ...rest);
require("module").syncBuiltinESMExports();

process.on("uncaughtExceptionMonitor", (error) => {
  const line = /solution\.[cm]js:(\d+)/.exec(String(error?.stack))?.[1] ?? "";
  const kind = String(error?.code).endsWith("MODULE_NOT_FOUND") ? "missing" : "";
  writeFileSync(runFile("crash"), [kind, error?.name ?? "Error", line, error?.message ?? String(error)].join("\n"));
});

// JSON.stringify would turn undefined and NaN into null, and refuse a BigInt. Any other type goes by its name.
function asJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, asJson)}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (["boolean", "bigint"].includes(typeof value) || Number.isFinite(value)) return String(value);
  return JSON.stringify({ type: value?.constructor?.name ?? "", text: String(value) });
}

exports.call = (solution, json) =>
  writeFileSync(runFile("result"), asJson(solution(...json.parse(readFileSync(runFile("stdin"), "utf8")))));

globalThis.gridjudgeCall = (solution) => {
  exports.call(solution, JSON);
  process.exit(0);
};
