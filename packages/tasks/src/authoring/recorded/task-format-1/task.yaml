formatVersion: 1
id: format-1
title: Format 1
summary: Model-written, model-labelled posts from the sample of mandates.
description: ''
sample: false
splits:
  - train
  - dev
  - test
hiddenSplits:
  - test
predictionFormat:
  kind: table
  byPosition: true
resampling:
  within: claim
slices:
  - claim
  - length
subtasks:
  - id: stance
    title: Stance
    description: ''
    labels:
      - AGAINST
      - FAVOR
      - NONE
    aliases: {}
    unit: item
    groupBy: claim
    metrics:
      - id: f1_by_claim
        title: F1 of FAVOR and AGAINST by claim
        description: The mean F1 of FAVOR and AGAINST. It is worked out for each claim, then averaged.
        kind: f1
        labels:
          - FAVOR
          - AGAINST
        perGroup: true
      - id: matrix
        title: Matrix score
        description: The points earned, as a share of the most that could be earned.
        kind: matrix
        matrix:
          FAVOR:
            FAVOR: 1
            AGAINST: 0
            NONE: 0.25
          AGAINST:
            FAVOR: 0
            AGAINST: 1
            NONE: 0.25
          NONE:
            FAVOR: 0
            AGAINST: 0
            NONE: 0.5
        perGroup: false
  - id: premise
    title: Premise
    description: ''
    labels:
      - '0'
      - '1'
    aliases: {}
    unit: item
    metrics:
      - id: mcc
        title: MCC
        description: Matthews' correlation coefficient, from -1 to 1.
        kind: mcc
        perGroup: false
data:
  loader: table
  files:
    train: gold/train.csv
    dev: gold/dev.csv
    test: gold/test.csv
  fields:
    - claim
  partColumn: secret_part
  sourceIdColumn: secret_source_id
