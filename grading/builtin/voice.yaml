# Written by benchmarks/fit_judge.py.
zh:
  bias: 4.04
  features:
    hesitation: 0.55
    particle: 1.38
    spoken_marker: 0.79
    casual_word: 0.42
    contraction: 0.41
    restart: 0.7
    lead_in: 0.55
    uneven: 1.62
    murmur: 0.07
    formal_word: -0.83
    written_grammar: -1.03
    service_formula: -0.7
    assistant_phrase: -1.36
    turn_length: -1.24
en:
  bias: 1.46
  features:
    hesitation: 0.88
    particle: 0.17
    spoken_marker: 1.57
    casual_word: 0.95
    contraction: 0.54
    restart: 0.37
    lead_in: 1.31
    uneven: 0.6
    murmur: 0.37
    formal_word: -0.59
    written_grammar: -0.32
    service_formula: -0.76
    assistant_phrase: -0.5
    turn_length: -1.27
