// Runs the Go program in a Web Worker. The builder puts Go's wasm_exec.js in front of this file.

export type ToWorker = { program: ArrayBuffer } | { request: string };
export type FromWorker = { json: string; file: Uint8Array<ArrayBuffer>; isLast: boolean } | { crash: string };

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function serve(request: string, send: (json: string, file: Uint8Array<ArrayBuffer>, isLast: boolean) => void): void;

function post(message: FromWorker): void {
  postMessage(message, { transfer: "file" in message ? [message.file.buffer] : [] });
}

// The Go program prints only when it crashes, and the start of that output gives the cause.
let crashOutput = "";
console.log = (line: string) => {
  crashOutput = `${crashOutput}${line}\n`.slice(0, 300);
};

function crash(cause: unknown): void {
  post({ crash: crashOutput || String(cause) });
}

async function start(program: ArrayBuffer): Promise<void> {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance).then(crash, crash);
}

let started = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("program" in data) {
    started = start(data.program);
  } else {
    started.then(() => serve(data.request, (json, file, isLast) => post({ json, file, isLast }))).catch(crash);
  }
});
addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.message);
});

postMessage("running");
