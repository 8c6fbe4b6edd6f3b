/** One long step, such as a download or an epoch. */
export interface ProgressStep {
  update(done: number, detail?: string): void;
  finish(summary?: string): void;
}

/** How packages tell a person what is going on, without knowing whether a terminal or a log is listening. */
export interface Progress {
  note(message: string): void;
  start(label: string, size?: { total?: number; unit?: "bytes" }): ProgressStep;
}

export const silentProgress: Progress = {
  note: () => {},
  start: () => ({ update: () => {}, finish: () => {} }),
};
