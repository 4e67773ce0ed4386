import { type Fault, FaultError, type Problem, problemAt } from '../../core/problem.ts';
import type { Resource, ResourceFile } from '../../resources/snapshot.ts';

/** A worker's word on an image or its `.mcmeta`. */
export interface ImageFault extends Fault {
  readonly inMetadata: boolean;
}

/** Runs a step that reads one of the two files. At bad input it notes the fault, and gives undefined. */
export function attempt<Result>(faults: ImageFault[], inMetadata: boolean, step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    faults.push({ ...error.toFault(), inMetadata });
    return undefined;
  }
}

/** The files of an image's job. */
export function withMetadata(image: Resource): ResourceFile[] {
  return image.metadata ? [image, image.metadata] : [image];
}

/** `outcome` is a sentence that says what is shown instead. */
export function imageProblem(image: Resource, fault: ImageFault, outcome?: string): Problem {
  const message = outcome ? `${fault.message} ${outcome}` : fault.message;
  return problemAt((fault.inMetadata && image.metadata) || image, { ...fault, message });
}
