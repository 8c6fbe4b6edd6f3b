formatVersion: 1
tables:
  - split: test
    rows:
      - name: TimeLMs-2021
        kind: later
        scores: { stance: { f1: 0.729 } }
        source: &board { title: "TweetEval's leaderboard", url: "https://github.com/cardiffnlp/tweeteval/tree/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66" }
      - name: RoBERTa retrained on Twitter
        kind: baseline
        scores: { stance: { f1: 0.693 } }
        source: *board
        note: "The example predictions that TweetEval ships for this model score 0.7244."
