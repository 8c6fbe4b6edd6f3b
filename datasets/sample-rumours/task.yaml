formatVersion: 1
id: sample-rumours
title: "Sample: rumours"
summary: A small model-written, model-labelled task in RumourEval's shape. It needs no download.
description: |
  Made-up threads about made-up local rumours, with RumourEval's subtasks, file format and metrics. Use it to try the
  site, the command line or a new system. A language model wrote and labelled every post, so a score here says nothing
  about real conversations.
sample: true
credit:
  citation: Written and labelled by a language model for Stancebench.
  licence: MIT

splits: [train, dev, test]
predictionFormat: { kind: answer-json }
resampling: { cluster: thread }
slices: [event, depth, length]

subtasks:
  - id: stance
    title: Stance
    description: Whether a post supports, denies, queries or only comments on its thread's rumour.
    labels: [support, deny, query, comment]
    answerKey: subtaskaenglish
    metrics:
      - id: macro_f1
        title: Macro-F1
        kind: macro_f1
        description: The unweighted mean F1 of the labels that occur in the gold or the predictions.
      - id: accuracy
        title: Accuracy
        kind: accuracy
        description: The share of posts with the right label.
  - id: veracity
    title: Veracity
    description: Whether the rumour in a thread's source post is true, false or unverified, with a confidence from 0 to 1.
    labels: ["true", "false", unverified]
    unit: thread
    answerKey: subtaskbenglish
    confidence: { threshold: 0.5, abstain: unverified }
    metrics:
      - id: macro_f1
        title: Macro-F1
        kind: macro_f1
        description: The unweighted mean F1 of the labels. A confidence below 0.5 counts as unverified.
      - id: rmse
        title: RMSE
        kind: rmse
        description: >-
          The error of the confidence c: c where the rumour is unverified, 1 − c where the label is right, and
          otherwise 1. Lower is better.

data:
  loader: table
  files: { train: train.tsv, dev: dev.tsv, test: test.tsv }
