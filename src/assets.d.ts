/** webpack copies these files into the build and gives their URL. */
declare module '*.wasm' {
  const url: string;
  export default url;
}

declare module '*.woff2' {
  const url: string;
  export default url;
}
