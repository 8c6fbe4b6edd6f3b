formatVersion: 1
tables:
  - split: test
    rows:
      - name: BLCU NLP
        scores: { stance: { macro_f1: 0.6187 }, veracity: { macro_f1: 0.2525, rmse: 0.8179 } }
        source: &overview { title: "Gorrell et al. (2019), Table 5", url: "https://aclanthology.org/S19-2147/" }
      - name: BUT-FIT
        scores: { stance: { macro_f1: 0.6067 } }
        source: *overview
      - name: eventAI
        scores: { stance: { macro_f1: 0.5776 }, veracity: { macro_f1: 0.5765, rmse: 0.6078 } }
        source: *overview
      - name: UPV-28-UNITO
        scores: { stance: { macro_f1: 0.4895 }, veracity: { macro_f1: 0.1996, rmse: 0.8264 } }
        source: *overview
      - name: HLT(HITSZ)
        scores: { stance: { macro_f1: 0.4792 } }
        source: *overview
      - name: LECS
        scores: { stance: { macro_f1: 0.4384 } }
        source: *overview
      - name: GWU NLP LAB
        scores: { stance: { macro_f1: 0.4352 }, veracity: { macro_f1: 0.2620, rmse: 0.8012 } }
        source: *overview
      - name: SINAI-DL
        scores: { stance: { macro_f1: 0.4298 } }
        source: *overview
      - name: magc
        scores: { stance: { macro_f1: 0.3927 } }
        source: *overview
      - name: UI-AI
        scores: { stance: { macro_f1: 0.3875 } }
        source: *overview
      - name: WeST (CLEARumor)
        scores: { stance: { macro_f1: 0.3740 }, veracity: { macro_f1: 0.2856, rmse: 0.7642 } }
        source: *overview
      - name: wshuyi
        scores: { stance: { macro_f1: 0.3699 } }
        source: *overview
      - name: Columbia
        scores: { stance: { macro_f1: 0.3625 }, veracity: { macro_f1: 0.2244, rmse: 0.8623 } }
        source: *overview
      - name: jurebb
        scores: { stance: { macro_f1: 0.3537 } }
        source: *overview
      - name: mukundyr
        scores: { stance: { macro_f1: 0.3404 }, veracity: { macro_f1: 0.2244, rmse: 0.8623 } }
        source: *overview
      - name: lzr
        scores: { stance: { macro_f1: 0.3404 }, veracity: { macro_f1: 0.2238, rmse: 0.8678 } }
        source: *overview
      - name: nx1 (deanjjones)
        scores: { stance: { macro_f1: 0.3267 } }
        source: *overview
      - name: shaheyu
        scores: { stance: { macro_f1: 0.3053 }, veracity: { macro_f1: 0.2284, rmse: 0.8081 } }
        source: *overview
      - name: Xinthl
        scores: { stance: { macro_f1: 0.2297 }, veracity: { macro_f1: 0.2238, rmse: 0.8623 } }
        source: *overview
      - name: NimbusTwoThousand
        scores: { stance: { macro_f1: 0.1272 }, veracity: { macro_f1: 0.0950, rmse: 0.9148 } }
        source: *overview
      - name: IASBS
        kind: late
        scores: { stance: { macro_f1: 0.2530 }, veracity: { macro_f1: 0.1845, rmse: 0.7857 } }
        source: *overview
      - name: FINKI NLP 2018/2019
        kind: late
        scores: { stance: { macro_f1: 0.2165 }, veracity: { macro_f1: 0.3326, rmse: 0.6846 } }
        source: *overview
      - name: branchLSTM
        kind: baseline
        scores: { stance: { macro_f1: 0.4929 }, veracity: { macro_f1: 0.3364, rmse: 0.7806 } }
        source: *overview
      - name: Majority class
        kind: baseline
        scores: { stance: { macro_f1: 0.2234 }, veracity: { macro_f1: 0.2241, rmse: 0.7115 } }
        source: *overview
        note: "On veracity, the released key gives 0.2204, not the printed 0.2241, to a file that calls every rumour false."
      - name: NileTMRG
        kind: baseline
        scores: { veracity: { macro_f1: 0.3089, rmse: 0.7698 } }
        source: *overview
      - name: Prakash and Tayyar Madabushi
        kind: later
        scores: { stance: { macro_f1: 0.6394 } }
        source: &prakash { title: "Prakash and Tayyar Madabushi (2020), abstract", url: "https://arxiv.org/abs/2010.09078" }
      - name: BUT-FIT TOP-N_s ensemble
        kind: later
        scores: { stance: { macro_f1: 0.6167 } }
        source: &fajcik { title: "Fajcik et al. (2019), abstract", url: "https://arxiv.org/abs/1902.10126" }
