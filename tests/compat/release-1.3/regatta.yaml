format: 1
name: Regatta
dice: 4
categories:
  - name: Fleet
    score:
      - {when: {of_a_kind: 4}, score: 40}
      - {when: {of_a_kind: 3}, score: {sum: matched, plus: 5}}
      - {when: {of_a_kind: 2}, score: 4}
  - {name: Mast, score: {sum: highest, minus: lowest, times: 2}}
  - {name: Keel, score: {sum: lowest 2}}
  - {name: Port, when: {total: even, count: {of: odd, at_least: 2, at_most: 3}}, score: 10}
  - {name: Starboard, when: {total: odd}, score: {count: even, times: 3}}
bonuses:
  - {name: Dry deck, categories: [Fleet, Port], no_zeros: true, points: 15}
  - {name: Aground, categories: [Keel], at_most: 3, points: -5}
