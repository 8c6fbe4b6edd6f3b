formatVersion: 1
id: smm4h2022
title: SMM4H 2022 Task 2
summary: Stance and premise in tweets about COVID-19 health mandates.
description: |
  Each tweet comes with one of three claims: face masks, school closures or stay at home orders. In the stance subtask,
  say where its author stands on that mandate. In the premise subtask, say whether the tweet gives a reason.

  Teams received 10,000 test tweets. Public labels cover 1,994 of them for premise and 1,487 for stance, and only those
  are scored. The missing stance labels are not a random sample, so a stance score on test cannot be ranked with the
  competition's results. A premise score can.
credit:
  citation: >-
    Vera Davydova and Elena Tutubalina (2022). SMM4H 2022 Task 2. The training stance labels build on Glandt et al.
    (ACL 2021).
  url: https://aclanthology.org/2022.smm4h-1.53/
  licence: AFL-3.0 for the training and labelled test files. The validation and unlabelled test files state none.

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
  loader: smm4h
  sources:
    - url: https://raw.githubusercontent.com/Veranchos/ArgMining_tweets/c78d6f6732552a8ef8be2b668bbcc79ce30bb5a5/data/train/
      files: [train.tsv]
    - url: https://raw.githubusercontent.com/Veranchos/ArgMining_tweets/c78d6f6732552a8ef8be2b668bbcc79ce30bb5a5/data/test/smm4h/
      files: [test_smm4h.tsv]
    - url: https://raw.githubusercontent.com/leungwai/JPM_SMM4H_2a_LW/f52acb827086ee67f5eeeab9d2d01f2659990900/Datasets/SMM4H_Task2_data/
      files: [validation.tsv]
    - url: https://raw.githubusercontent.com/leungwai/JPM_SMM4H_2a_LW/f52acb827086ee67f5eeeab9d2d01f2659990900/Datasets/
      files: [test.tsv]
  expected:
    train: { items: 3556, digest: e916bc8f36adab72452eafa6ee7fac441a77c3148f226218dd271ae1de3ff8cf }
    dev: { items: 600, digest: 940018a208a97867654aa16ff53080b08e03610e60ab5f775770d19e0041570f }
    test: { items: 10000, digest: a685a16625653c92a2febb2714f26f0b7a82032a237809b099f45d8e7abcb1aa }
