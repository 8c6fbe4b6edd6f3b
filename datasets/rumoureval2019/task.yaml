formatVersion: 1
id: rumoureval2019
title: RumourEval 2019
summary: Stance and veracity in Twitter and Reddit threads about rumours (SemEval-2019 Task 7).
description: |
  Each thread opens with a post that spreads a rumour, and goes on with the replies to it. In the stance subtask, label
  every post, the opening one included, by how it treats the rumour. In the veracity subtask, say whether the rumour
  turned out to be true, and how sure you are.

  Four test posts in five are mere comments, so macro-F1 rewards finding the rare labels. The test set has 81 threads:
  small gaps between veracity scores mean little.
credit:
  citation: >-
    Genevieve Gorrell, Elena Kochkina, Maria Liakata, Ahmet Aker, Arkaitz Zubiaga, Kalina Bontcheva and Leon Derczynski
    (2019). SemEval-2019 Task 7: RumourEval, Determining Rumour Veracity and Support for Rumours.
  url: https://aclanthology.org/S19-2147/
  licence: CC BY 4.0. Twitter's terms also apply.

splits: [train, dev, test]
predictionFormat: { kind: answer-json }
resampling: { cluster: thread }
slices: [platform, event, depth, length]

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
  loader: rumoureval
  sources:
    - url: https://ndownloader.figshare.com/files/16188500
      archive: rumoureval2019.tar.bz2
      files: [rumoureval-2019-training-data.zip, rumoureval-2019-test-data.zip, final-eval-key.json]
  expected:
    train: { items: 5217, digest: 5dc41d3f8cd9953075ed9a8cccfc7115963340c56983361060025f2491774f4b }
    dev: { items: 1485, digest: e2fc61d6c1240c2a465eabbf56510c1d867512d9917ac26c2c1686f521531c8c }
    test: { items: 1827, digest: c55f5a0ef99c0031f2a820d6b44976bc164f60ea553aaf0583e80c077529e3e9 }
