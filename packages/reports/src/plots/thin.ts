/** At most about `most` evenly spaced values, with the last one among them. */
export function thinned<T>(values: readonly T[], most: number): T[] {
  const stride = Math.ceil(values.length / most);
  return values.filter((_, at) => at % stride === 0 || at === values.length - 1);
}
