/** The bundler and the test runner both load a `.lua` file as its text. */
declare module '*.lua' {
  const source: string;
  export default source;
}
