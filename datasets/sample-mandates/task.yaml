formatVersion: 1
id: sample-mandates
title: "Sample: mandates"
summary: A small model-written, model-labelled task in SMM4H's shape. It needs no download.
description: |
  Made-up posts about face masks, school closures and stay at home orders, with the subtasks, file format and metrics
  of SMM4H 2022 Task 2. Use it to try the site, the command line or a new system. A language model wrote and labelled
  every post, so a score here says nothing about real tweets, and no post is health advice.
sample: true
credit:
  citation: Written and labelled by a language model for Stancebench.
  licence: MIT

splits: [train, dev, test]
predictionFormat: { kind: table }
resampling: { within: claim }
slices: [claim, length]

subtasks:
  - id: stance
    title: Stance
    description: Whether the author is for the mandate, against it, or shows neither.
    labels: [FAVOR, AGAINST, NONE]
    aliases: { NEITHER: NONE }
    groupBy: claim
    metrics:
      - id: f1
        title: F1
        kind: f1
        labels: [FAVOR, AGAINST]
        perGroup: true
        description: The mean F1 of FAVOR and AGAINST for each claim, averaged over the claims.
      - id: zhegu_f1
        title: Zhegu's F1
        kind: macro_micro_f1
        perGroup: true
        description: The mean of macro-F1 and micro-F1 for each claim, averaged over the claims. It is not the official metric.
  - id: premise
    title: Premise
    description: Whether the text gives a reason that could be used in an argument about the mandate (1) or not (0).
    labels: ["0", "1"]
    groupBy: claim
    metrics:
      - id: f1
        title: F1
        kind: f1
        labels: ["1"]
        perGroup: true
        description: The F1 of class 1 for each claim, averaged over the claims.
      - id: zhegu_f1
        title: Zhegu's F1
        kind: macro_micro_f1
        perGroup: true
        description: The mean of macro-F1 and micro-F1 for each claim, averaged over the claims. It is not the official metric.

data:
  loader: table
  files: { train: train.tsv, dev: dev.tsv, test: test.tsv }
