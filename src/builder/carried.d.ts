/** Texts that the build puts into the builder, which fetches nothing so that it works from a disk. */
declare const CARRIED: {
  readonly scripts: Readonly<Record<'fishing-time' | 'deep-sea' | 'voyage', string>>;
  readonly finishedPage: string;
  readonly pictureWorker: string;
  readonly placeholderCss: string;
};
