// Calls a solution's function once for every line that it is sent, each time with fresh globals.
// An exception ends this process, as it would end a plain run.
"use strict";
const fs = require("fs");
const vm = require("vm");
const { call } = require("./preload.cjs");

const REPLY_BYTES = 24;
const reply = (words) => fs.writeSync(1, words.padEnd(REPLY_BYTES));
const quietConsole = new Proxy({}, { get: () => () => {} });
const quietProcess = Object.create(process, { stdout: { value: { write: () => true } } });

// The library's names become parameters, since a context's own globals are slow to look up.
const LIBRARY = "Array, Math, Number, Object, Map, Set, Infinity, JSON";
const file = process.argv[2];
const script = new vm.Script(
  `((${LIBRARY}) => (require, module, exports, gridjudgeCall) => {${fs.readFileSync(file, "utf8")}})(${LIBRARY})`,
  { filename: file },
);

while (fs.readSync(0, Buffer.alloc(1))) {
  reply("started 0");
  const context = vm.createContext({ console: quietConsole, process: quietProcess, structuredClone });
  const module = { exports: {} };
  script.runInContext(context)(require, module, module.exports, (solution) => call(solution, vm.runInContext("JSON", context)));
  reply("ended 0");
}
