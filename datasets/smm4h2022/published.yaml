# These are the teams' own reports. The organisers' full table is not public, so some teams are absent.
formatVersion: 1
tables:
  - split: test
    incomparable:
      stance: >-
        The competition scored 2,000 tweets. Only 1,487 of their stance labels are public, and they are not a random
        sample, so scores computed here measure something else.
    rows:
      - name: Enolp musk
        system: COVID-Twitter-BERT
        scores: { stance: { f1: 0.636 } }
        source: &enolp { title: "Enolp musk (2022), abstract", url: "https://aclanthology.org/2022.smm4h-1.42/" }
      - name: Enolp musk
        system: BART-base
        scores: { premise: { f1: 0.664 } }
        source: *enolp
      - name: Zhegu
        system: COVID-Twitter-BERT-v2 with TCM and pseudo-labels
        scores: { stance: { f1: 0.634 } }
        source: &zhegu { title: "Zhegu (2022), Table 5", url: "https://aclanthology.org/2022.smm4h-1.11/" }
      - name: Zhegu
        scores: { premise: { f1: 0.698 } }
        source: *zhegu
      - name: mattica
        system: COVID-Twitter-BERT-v2, fine-tuned in two stages
        scores: { stance: { f1: 0.633 }, premise: { f1: 0.647 } }
        source: &mattica { title: "mattica's system paper", url: "https://github.com/OWLmx/ws_ssm4h22/blob/9148a25379e7c82331f681e50ad983fa84692160/ssm4h_mattica_20220929b.pdf" }
        note: "The team's highest run."
      - name: yiriyou
        system: Dual-view attention network
        scores: { stance: { f1: 0.618 }, premise: { f1: 0.630 } }
        source: &yiriyou { title: "yiriyou (2022), abstract", url: "https://aclanthology.org/2022.smm4h-1.7/" }
      - name: AIR-JPMC
        system: RoBERTa-large ensemble
        scores: { stance: { f1: 0.577 } }
        source: { title: "AIR-JPMC's repository for stance", url: "https://github.com/leungwai/JPM_SMM4H_2a_LW/blob/f52acb827086ee67f5eeeab9d2d01f2659990900/README.md" }
      - name: AIR-JPMC
        system: RoBERTa-large ensemble
        scores: { premise: { f1: 0.701 } }
        source: { title: "AIR-JPMC's repository for premise", url: "https://github.com/leungwai/JPM_SMM4H_2b_LW/blob/0743a3cd52b14b0beebb5199fb0b133a503d07e8/README.md" }
      - name: Fraunhofer SIT
        system: GAN-BERT ensemble
        scores: { stance: { f1: 0.4258 }, premise: { f1: 0.3581 } }
        source: &sit { title: "Fraunhofer SIT (2022), abstract", url: "https://aclanthology.org/2022.smm4h-1.31/" }
      - name: Median of all teams
        kind: summary
        scores: { stance: { f1: 0.550 }, premise: { f1: 0.647 } }
        source: *zhegu
      - name: Mean of all teams
        kind: summary
        scores: { stance: { f1: 0.491 }, premise: { f1: 0.574 } }
        source: *zhegu
  - split: dev
    incomparable:
      stance: &metric >-
        Zhegu's paper reports dev scores in a metric of its own (zhegu_f1), not in the official F1 that
        ranks this board.
      premise: *metric
    rows:
      - name: Zhegu
        system: COVID-Twitter-BERT-v2 with TCM and pseudo-labels
        scores: { stance: { zhegu_f1: 0.869 } }
        source: &table1 { title: "Zhegu (2022), Table 1", url: "https://aclanthology.org/2022.smm4h-1.11/" }
      - name: Zhegu
        system: RoBERTa-large with TCM
        scores: { stance: { zhegu_f1: 0.841 } }
        source: *table1
      - name: Zhegu
        system: COVID-Twitter-BERT-v2
        scores: { premise: { zhegu_f1: 0.831 } }
        source: &table4 { title: "Zhegu (2022), Table 4", url: "https://aclanthology.org/2022.smm4h-1.11/" }
      - name: Zhegu
        system: RoBERTa-large
        scores: { premise: { zhegu_f1: 0.820 } }
        source: *table4
