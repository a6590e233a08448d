import { respond } from "./request.js";

/** Saves the file at `url`. Unlike a plain link, it throws the server's reason if there is no file to be had. */
export async function download(url) {
  const response = await respond(url);
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition")?.match(/filename="([^"]+)"/)?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
