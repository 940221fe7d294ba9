// Loaded before a learner's JavaScript file. It must run on Node 12, which has no `?.`.
"use strict";
const fs = require("fs");
const os = require("os");
const path = require("path");

const runFile = (name) => path.join(process.env.GRIDJUDGE_RUN, name);
const { existsSync, readFileSync, writeFileSync } = fs;

// Templates ask which system they are on, and only their branch for the judge's must work.
Object.defineProperty(os, "EOL", { value: "\n" });
os.platform = () => "linux";

// Whatever file it reads is the input, and its answer stays in the run's folder. Node loads modules this way too.
const isData = (file) => (typeof file === "string" || file instanceof URL) && !/\.([cm]?js|json|node)$|^\/dev\/(?!stdin)/.test(file);
const isLocal = (file) => path.dirname(path.resolve(String(file))) === process.cwd();
function reading(file) {
  if (!isData(file) || (isLocal(file) && existsSync(file) && !/input\.txt$/.test(file))) return file;
  if (!/^\/?dev\/stdin$/.test(file)) writeFileSync(runFile("opened"), String(file));
  return runFile("stdin");
}
const writing = (file) => (!isData(file) || isLocal(file) || !/(out|ans|result)[^/\\]*$/i.test(file) ? file : "output.txt");
function redirect(owner, names, toOurs) {
  for (const name of names) {
    const plain = owner[name];
    owner[name] = (file, ...rest) => plain(toOurs(file), ...rest);
  }
}
redirect(fs, ["readFileSync", "readFile", "createReadStream"], reading);
redirect(fs, ["writeFileSync", "appendFileSync", "writeFile", "appendFile", "createWriteStream"], writing);
redirect(fs.promises, ["readFile"], reading);
require("module").syncBuiltinESMExports();

// What a later Node has, and this one lacks, is no fault of the solution.
const NEWER = /\.(at|findLast|findLastIndex|replaceAll|toReversed|toSorted|toSpliced|with) is not a function/;
function kindOf({ code, message }) {
  if (String(code).endsWith("MODULE_NOT_FOUND")) return "missing";
  const method = (NEWER.exec(message) || [])[1];
  const isNewer = method ? !(method in []) && !(method in Object("")) : /^structuredClone is not defined/.test(message);
  return isNewer || (process.env.GRIDJUDGE_SMALL_STACK && /call stack size/.test(message)) ? "outdated" : "";
}

process.on("uncaughtException", (thrown) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  const error = Object(thrown);
  const line = (/solution\.[cm]js:(\d+)/.exec(error.stack) || [])[1];
  writeFileSync(runFile("crash"), [kindOf(error), error.name || "Error", line, error.message || String(thrown)].join("\n"));
  process.exit(1);
});

// JSON.stringify would turn undefined and NaN into null, and refuse a BigInt. Any other type goes by its name.
function asJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, asJson)}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (["boolean", "bigint"].includes(typeof value) || Number.isFinite(value)) return String(value);
  return JSON.stringify({ type: value && value.constructor ? value.constructor.name : "", text: String(value) });
}

exports.call = (solution, json) =>
  writeFileSync(runFile("result"), asJson(solution(...json.parse(readFileSync(runFile("stdin"), "utf8")))));

globalThis.gridjudgeCall = (solution) => {
  exports.call(solution, JSON);
  process.exit(0);
};
