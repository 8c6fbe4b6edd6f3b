formatVersion: 1
id: tweeteval-stance
title: TweetEval stance
summary: Stance towards five targets in tweets (SemEval-2016 Task 6A, in TweetEval's splits).
description: |
  Each tweet comes with one of five targets: the legalisation of abortion, atheism, concern about climate change, the
  feminist movement or Hillary Clinton. Say whether its author is in favour of the target, against it, or neither. A
  tweet often takes a side without naming the target.
credit:
  citation: >-
    Barbieri et al. (2020). TweetEval, Findings of EMNLP. The tweets and labels are from Mohammad et al. (2016),
    SemEval-2016 Task 6.
  url: https://github.com/cardiffnlp/tweeteval
  licence: TweetEval adds no restrictions. Those of the SemEval-2016 data and of Twitter may apply.

splits: [train, dev, test]
predictionFormat: { kind: lines, fileBy: target }
resampling: { within: claim }
slices: [claim, length]

subtasks:
  - id: stance
    title: Stance
    description: Whether the author is against the target, in favour of it, or neither.
    labels: [none, against, favor]
    aliases: { "0": none, "1": against, "2": favor }
    metrics:
      - id: f1
        title: F1
        kind: f1
        labels: [against, favor]
        description: The mean F1 of against and favor, with all five targets pooled.

data:
  loader: tweeteval
  sources:
    - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/
      files: ["datasets/stance/{abortion,atheism,climate,feminist,hillary}/{train,val,test}_{text,labels}.txt"]
  expected:
    train: { items: 2620, digest: cbc7084fe8cf712a446f85d635661ee74d8815d836e230a1842ece5890291b96 }
    dev: { items: 294, digest: 84eda5132bda189c3d9ada421b0c5ab12316e8c9c498880c07ae835b642e1bda }
    test: { items: 1249, digest: ffe6e7f3574d88d48b48e364f3fa112a28e916c467dbf7cb2503f2d24055a57d }
