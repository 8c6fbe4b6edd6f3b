/** One subtask's predictions, in the order of its gold ids. */
export interface SubtaskPredictions {
  /** Positions in the subtask's `labels`, as written: before any confidence threshold. */
  labels: ArrayLike<number>;
  confidences?: ArrayLike<number>;
}

/** By subtask; one that was not entered is absent. */
export type Predictions = Record<string, SubtaskPredictions>;

/** What a system says of one item. */
export interface Answer {
  id: string;
  label: string;
  confidence?: number;
}

/** By subtask; one that was not entered is absent. */
export type Answers = Record<string, Answer[]>;
