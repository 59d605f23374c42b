// What esbuild.js lets a page import besides code.

declare module '*.png' {
  const dataUrl: string;
  export default dataUrl;
}
