import { useEffect, useRef, useState } from 'preact/hooks';

interface Made {
  readonly blob: Blob;
  readonly name: string;
}

export type Saved<Result> = Result & Made & { readonly url: string };

interface Downloading<Result> {
  /** Unset while nothing is being made. */
  readonly percent: number | undefined;
  readonly download: Saved<Result> | undefined;
  /** Rejects as `make` does, unless it was cancelled. */
  start(make: (signal: AbortSignal, onProgress: (share: number) => void) => Promise<Result & Made>): Promise<void>;
  cancel(): void;
}

/** A file that takes a while to make, and is then saved by the browser. */
export function useDownload<Result>(): Downloading<Result> {
  const [percent, setPercent] = useState<number>();
  const [download, setDownload] = useState<Saved<Result>>();
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => download && URL.revokeObjectURL(download.url), [download]);
  return {
    percent,
    download,
    cancel: () => running.current?.abort(),
    async start(make) {
      if (running.current) return;
      running.current = new AbortController();
      const { signal } = running.current;
      setPercent(0);
      setDownload(undefined);
      try {
        const made = await make(signal, (share) => setPercent(Math.floor(100 * share)));
        const url = URL.createObjectURL(made.blob);
        setDownload({ ...made, url });
        Object.assign(document.createElement('a'), { href: url, download: made.name }).click();
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        running.current = undefined;
        setPercent(undefined);
      }
    },
  };
}
