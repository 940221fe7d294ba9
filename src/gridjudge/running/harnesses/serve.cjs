// Calls a solution's function once for every line that it is sent, each time with fresh globals.
// An exception ends this process, as it would end a plain run.
"use strict";
const fs = require("fs");
const vm = require("vm");
const { call } = require("./preload.cjs");

const quietConsole = new Proxy({}, { get: () => () => {} });
const quietProcess = Object.create(process, { stdout: { value: { write: () => true } } });
const cloning = globalThis.structuredClone && { structuredClone };

// The library's names become parameters, since a context's own globals are slow to look up.
const LIBRARY = "Array, Math, Number, Object, Map, Set, Infinity, JSON";
const file = process.argv[2];
const script = new vm.Script(
  `((${LIBRARY}) => (require, module, exports, gridjudgeCall) => {${fs.readFileSync(file, "utf8")}})(${LIBRARY})`,
  { filename: file },
);

fs.writeSync(1, "ready\n");
while (fs.readSync(0, Buffer.alloc(64))) {
  const context = vm.createContext({ console: quietConsole, process: quietProcess, ...cloning });
  const module = { exports: {} };
  script.runInContext(context)(require, module, module.exports, (solution) => call(solution, vm.runInContext("JSON", context)));
  fs.writeSync(1, "ended 0 0\n");
}
