import * as z from "zod";

const count = z.number().int().positive();

export const columbiaConfigSchema = z
  .strictObject({
    /** A file in GloVe's text format, `stanfordnlp/glove`, or an encoder whose embedding table stands in. */
    vectors: z.string().min(1),
    /** Longer posts keep their beginning. */
    maxPostWords: count,
    /** `mark` leaves a word where a link was. */
    links: z.enum(["drop", "mark"]),
    /** Of each direction of each LSTM. */
    hiddenSize: count,
    postLayers: count,
    /** A post's vector: each direction's last state, or its greatest over the words. */
    postPooling: z.enum(["ends", "max"]),
    branchLayers: count,
    attentionSize: count,
    heads: count,
    mlpSize: count,
    /** Adds each post's own vector to what the stance head reads, past the branch encoder. */
    shortcut: z.boolean(),
    /** What the veracity head reads: 0 is the post encoder, and 1 the first layer of the branch encoder. */
    veracityLevel: z.number().int().min(0),
    dropout: z.number().min(0).lt(1),
    /** The share of a batch's distinct words that are blanked. */
    wordDropout: z.number().min(0).lt(1),
    /** Above 0, a moving average of the weights is what is scored and kept. */
    emaDecay: z.number().min(0).lt(1),
    /** The loss is λ × stance + (1 − λ) × veracity. */
    lambda: z.number().min(0).max(1),
    epochs: count,
    /** In branches. */
    batchSize: count,
    learningRate: z.number().positive(),
    /** Of the training threads. */
    trainShare: z.number().positive().max(1),
    /** From 0, no class weights, to 1, weights that make every class count the same. */
    balance: z.number().min(0).max(1),
    /** A post or thread counts once in the loss, and not once for each of its branches. */
    countOnce: z.boolean(),
    /** Which epoch's weights are kept: `score` is the best on dev, by the mean macro-F1 of the trained heads. */
    selectBy: z.enum(["last", "score"]),
    verdict: z.enum(["most-confident-branch", "calibrated"]),
  })
  .refine((config) => config.veracityLevel <= config.branchLayers, {
    path: ["veracityLevel"],
    message: "cannot be above branchLayers",
  })
  .refine((config) => config.attentionSize % config.heads === 0 && (2 * config.hiddenSize) % config.heads === 0, {
    path: ["heads"],
    message: "must divide attentionSize and twice hiddenSize",
  });

export type ColumbiaConfig = z.infer<typeof columbiaConfigSchema>;
