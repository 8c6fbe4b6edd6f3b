export const EXIT = { done: 0, refused: 1, wrongCall: 2, failed: 3 } as const;
