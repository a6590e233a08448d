// Calls to the page's own routes. A failure is an Error fit to show, with `status` if the server answered.

import { request } from "../request.js";
import { page } from "./store.js";

const PATIENCE_MS = 20_000;

function call(path, options) {
  const tooSlow = new Promise((_, fail) => setTimeout(fail, PATIENCE_MS, new Error("The server is not answering.")));
  return Promise.race([request(page.calls + path, options), tooSlow]);
}

export const get = (name, query = {}) => call(`${name}?${new URLSearchParams(query)}`);
export const post = (name, json) => call(name, { json });
