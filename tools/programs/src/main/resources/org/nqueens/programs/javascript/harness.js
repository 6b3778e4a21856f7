// Runs a submitted file.
//
// FILE check               reports a syntax error
// FILE main ARGUMENT...    runs it as a program
// FILE call NAME SIZE...   calls a function or a Class.method for each size, and sends back each result
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");
const { createRequire } = require("node:module");

const [file, mode, ...words] = process.argv.slice(2);
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];

/**
 * Rewrites a module's imports and exports as a script's. No line moves.
 * @param {string} text
 */
function asScript(text) {
  return text
    .replace(/^#!.*/, "")
    .replace(/^([ \t]*)import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][^"']+["'])/gm,
      (_, indent, names, from) => `${indent}const ${names.replace(/\s+as\s+/g, ": ")} = require(${from})`)
    .replace(/^([ \t]*)export\s+(?:default\s+)?(?=function|class|const|let|var|async)/gm, "$1")
    .replace(/^([ \t]*)export\s+(?:default\s+|(?=\{))/gm, "$1module.exports = ");
}

/** Gives Math.random a seeded generator: Knuth's 64-bit linear congruential one, by its top bits. */
function seedRandom() {
  let state = BigInt(process.env.NQUEENS_SEED ?? 0) * 0x9e3779b97f4a7c15n;
  Math.random = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
}

/** Offers a browser's prompt and alert, and makes console.log print a nested array whole. */
function offerBrowserFunctions() {
  /** @type {string[] | undefined} */
  let lines;
  const prompt = (question = "") => {
    console.log(question);
    lines ??= fs.readFileSync(0, "utf8").split("\n");
    return lines.shift();
  };
  Object.assign(globalThis, { prompt, alert: console.log });
  Object.assign(util.inspect.defaultOptions, { depth: 6, maxArrayLength: null, maxStringLength: null });
}

/**
 * Runs the file, and returns the value of a name in it.
 * @param {string} name
 * @returns {any}
 */
function load(name) {
  const text = asScript(fs.readFileSync(file, "utf8"));
  const body = vm.compileFunction(name ? `${text}\n;return ${name};` : text, PARAMETERS, { filename: file });
  if (mode === "check") return undefined;
  const full = path.resolve(file);
  const own = { exports: {} };
  const ownRequire = Object.assign(createRequire(full), { main: mode === "main" ? own : undefined });
  return body.call(own.exports, own.exports, ownRequire, own, full, path.dirname(full));
}

/**
 * @param {string} _
 * @param {any} value
 */
function asJson(_, value) {
  if (typeof value === "bigint") return Number(value);
  return typeof value === "object" && value?.[Symbol.iterator] && !Array.isArray(value) ? [...value] : value ?? null;
}

/**
 * @param {string} name
 * @param {number[]} sizes
 */
function call(name, sizes) {
  const [owner, method] = name.split(".");
  const { write } = process.stdout;
  process.stdout.write = () => true; // a demonstration at the end of the file is not the function's answer
  const target = load(owner);
  process.stdout.write = write;
  for (const size of sizes) {
    const result = method ? (method in target ? target : new target(size))[method](size) : target(size);
    fs.appendFileSync(String(process.env.NQUEENS_REPLIES), JSON.stringify({ returned: result }, asJson) + "\n");
  }
  process.exit(0);
}

seedRandom();
offerBrowserFunctions();
process.argv = [process.argv[0], path.resolve(file), ...(mode === "main" ? words : [])];
if (mode === "check") {
  try {
    load("");
  } catch (error) {
    console.error(String(/** @type {Error} */ (error).stack).replace(/\n\s+at .*/g, "").replace(/\n+/g, "\n"));
    process.exit(1);
  }
} else if (mode === "main") {
  load("");
} else {
  call(words[0], words.slice(1).map(Number));
}
