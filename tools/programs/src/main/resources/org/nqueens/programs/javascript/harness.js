// Prepares Node.js for a submitted file, which Node.js itself then loads as a script or as a module.
//
// node --require HARNESS FILE ARGUMENT...  runs it as a program
// node HARNESS FILE NAME SIZE...           calls a function or a Class.method for each size, and sends back each result
"use strict";

const fs = require("node:fs");
const url = require("node:url");
const util = require("node:util");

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
 * @param {string} _
 * @param {any} value
 */
function asJson(_, value) {
  if (typeof value === "bigint") return Number(value);
  return typeof value === "object" && value?.[Symbol.iterator] && !Array.isArray(value) ? [...value] : value ?? null;
}

/** @param {string[]} words */
async function call([file, name, ...sizes]) {
  const [, owner, method] = name.match(/(.*)\.(.*)/) ?? [name, name];
  const { write } = process.stdout;
  process.stdout.write = () => true; // a demonstration at the end of the file is not the function's answer
  const exported = await import(url.pathToFileURL(file).href);
  const target = name === "default" ? exported.default : Reflect.get(globalThis, "nqueensValueOf")(owner);
  process.stdout.write = write;
  for (const size of sizes.map(Number)) {
    const result = await (method ? (method in target ? target : new target(size))[method](size) : target(size));
    fs.appendFileSync(String(process.env.NQUEENS_REPLIES), JSON.stringify({ returned: result }, asJson) + "\n");
  }
  process.exit(0);
}

seedRandom();
offerBrowserFunctions();
if (require.main === module) call(process.argv.splice(2));
