// What esbuild.js lets a page import besides code.

declare module '*.png' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
