const specimens: object[] = [];

/**
 * For a class whose instances come in thousands during a reload, and are all gone after it. When V8 collects the last
 * one it drops the optimised code of every function that handled them, and the next reload would compile it all again.
 */
export function keepShapeOf(specimen: object): void {
  specimens.push(specimen);
}
