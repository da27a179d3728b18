// Talks to the server. This file's own address holds the token, and so does every one made from it.

import { say, set, store } from "./store.js";
import { sentence } from "./words.js";

export const address = (path) => new URL(`../${path}`, import.meta.url).href;

export async function call(name, values = {}) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(values),
  };
  const response = await fetch(address(`api/${name}`), request).catch(() => null);
  // A studio that was restarted on the same port has another token.
  const offline = !response || response.status === 403;
  if (offline !== store.offline) set({ offline });
  if (offline) throw new Error("the studio is not running, so this was not done");
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

export const complain = (error) => say(sentence(error.message), "error");

// Starts slow work and waits for it. `watch` is told {job, done, total} as it goes.
export async function runJob(name, values, watch = () => {}) {
  return followJob((await call(name, values)).job, watch);
}

export async function followJob(job, watch) {
  watch({ job, done: 0, total: 0 });
  for (;;) {
    const status = await call("job", { job });
    if (status.failure) throw new Error(status.failure);
    if (status.result) return { ...status.result, job };
    watch({ job, ...status });
  }
}

export const stopJob = (job) => call("job", { job, stop: true }).catch(complain);

export function saveAs(url, name = "") {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

export function saveText(text, name) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  saveAs(url, name);
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

const MOST_MEGABYTES = 23;

export function uploads(files) {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
    return Promise.reject(
      new Error(`the studio takes at most ${MOST_MEGABYTES} MB of files at a time`),
    );
  }
  const read = (file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () =>
        resolve({ name: file.name, content: reader.result.split("base64,")[1] ?? "" });
      reader.onerror = () =>
        reject(new Error(`${file.name} cannot be read; choose files, not a folder`));
      reader.readAsDataURL(file);
    });
  return Promise.all(files.map(read));
}
