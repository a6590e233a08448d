// Requests to our own server, whose failures are Errors that can be shown as they are.

const OFFLINE = "Infographix cannot be reached. Check the connection and try again; nothing on this page is lost.";
const SIGNED_OUT = "You have been signed out. Sign in again in another tab, then try again here.";
const TOO_LARGE = "That is too large to send.";

// From the cookie, since signing in again in another tab changes the token.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

async function explain(response) {
  const refusal = (await response.json().catch(() => null))?.error;
  if (response.status === 401) return SIGNED_OUT;
  if (refusal) return refusal.message;
  return response.status === 413 ? TOO_LARGE : `The server could not do that (error ${response.status}). Try again.`;
}

/** The successful Response. Posts if given `json` or a `body`. An Error has `status` if the server answered. */
export async function respond(url, { json, body = json && JSON.stringify(json) } = {}) {
  const headers = { Accept: "application/json", "X-CSRFToken": csrfToken() };
  if (json) headers["Content-Type"] = "application/json";
  const response = await fetch(url, { method: body ? "POST" : "GET", headers, body }).catch(() => {
    throw new Error(OFFLINE);
  });
  if (response.redirected) throw new Error(SIGNED_OUT);
  if (!response.ok) throw Object.assign(new Error(await explain(response)), { status: response.status });
  return response;
}

export const request = async (url, options) => (await respond(url, options)).json();

/**
 * A function that runs `ask` and hands its answer to `show`, or its Error to `fail`. Calls made meanwhile become
 * one more run, so the server is never flooded and the last answer shown is always the latest.
 */
export function refresher(ask, show, fail) {
  let running = false;
  let again = false;
  return async function refresh() {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await ask().then(show, fail);
      }
    } finally {
      running = false;
    }
  };
}
