// The published types bring in all of Node's, which the core must compile without.
declare module 'papaparse' {
  const papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string },
    ): { data: string[][]; errors: { code: string; row?: number }[] }
  }
  export default papa
}
