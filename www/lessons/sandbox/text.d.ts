/** The build gives a script, bundled, as a string. */
declare module "*?text" {
  const script: string;
  export default script;
}

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    FS: { writeFile(path: string, text: string): void };
    pyimport(name: string): any;
  }
  export function loadMicroPython(options: object): Promise<MicroPython>;
}
