/** Every interval, test and rank range is at the 95% level. */
export const ALPHA = 0.05;

/** Fixed, so that the same predictions always get the same numbers. */
export const SEED = 2019;

/** For the interval beside a score, and for rank ranges. */
export const SCORE_RESAMPLES = 1_000;

/** For the interval and the p-value of a difference. */
export const PAIRED_RESAMPLES = 10_000;

/** Scores closer than this differ by rounding alone, and count as equal. */
export const TIE = 1e-12;

/** Even if one side wins every one of five units, a two-sided sign test gives 2 / 2⁵, which is above ALPHA. */
export const FEWEST_TELLING_UNITS = 6;
