/**
 * Sequences of any lengths, with no padding: every sequence's first value, then every second value, and so on, the
 * longest sequence first. So a step of a recurrent layer is one run of rows, and never longer than the step before.
 */
export interface Packed {
  values: Int32Array;
  /** The first row of each step, and then the number of rows. */
  starts: Int32Array;
  /** The rows of each sequence, in the order that the sequences were given. */
  rows: Int32Array[];
}

/** No sequence may be empty. */
export function pack(sequences: readonly ArrayLike<number>[]): Packed {
  const longestFirst = [...sequences.keys()].sort((a, b) => sequences[b]!.length - sequences[a]!.length);
  const steps = sequences[longestFirst[0]!]!.length;
  const starts = new Int32Array(steps + 1);
  for (let step = 0, active = sequences.length; step < steps; step++) {
    while (sequences[longestFirst[active - 1]!]!.length <= step) active--;
    starts[step + 1] = starts[step]! + active;
  }

  const values = new Int32Array(starts[steps]!);
  const rows = sequences.map((sequence) => new Int32Array(sequence.length));
  for (const [rank, index] of longestFirst.entries()) {
    const sequence = sequences[index]!;
    for (let step = 0; step < sequence.length; step++) {
      rows[index]![step] = starts[step]! + rank;
      values[starts[step]! + rank] = sequence[step]!;
    }
  }
  return { values, starts, rows };
}

/** The order of rows that reverses every sequence. It is its own inverse. */
export function mirrorOf({ values, rows }: Packed): Int32Array {
  const mirror = new Int32Array(values.length);
  for (const sequence of rows) for (const [step, row] of sequence.entries()) mirror[row] = sequence.at(-1 - step)!;
  return mirror;
}

/** Each row's place in its step, which tells its sequence: the longest is 0. */
export function ranksOf({ values, rows }: Packed): Int32Array {
  const ranks = new Int32Array(values.length);
  for (const sequence of rows) for (const row of sequence) ranks[row] = sequence[0]!;
  return ranks;
}

/** Each row's sequence, in the order that the sequences were given. */
export function ownersOf({ values, rows }: Packed): Int32Array {
  const owners = new Int32Array(values.length);
  for (const [owner, sequence] of rows.entries()) for (const row of sequence) owners[row] = owner;
  return owners;
}
