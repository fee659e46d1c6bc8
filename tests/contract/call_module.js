/** Makes the calls given as JSON on standard input, with the doublets.js of the site that the argument names. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { argv, stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

globalThis.fetch = async (url) => new Response(await readFile(new URL(url)));
const module = await import(pathToFileURL(join(argv[2], "doublets.js")));

const answers = [];
for (const [name, ...rest] of await json(stdin))
  answers.push(
    await module[name](...rest).catch((error) => ({ error: { ...error, message: error.message } })),
  );
stdout.write(JSON.stringify(answers));
