// The package's main file would bring its encoder into the bundle too.
declare module 'jpeg-js/lib/decoder.js' {
  export { decode as default } from 'jpeg-js';
}
