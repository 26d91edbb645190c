format: 1
name: Poker Dice
tagline: Five dice, three rolls, and the best hand that you can make.
intro: The old game only compares hands. The points and the five rounds are our choice.
players: 2+
dice: 5
faces: [9, 10, J, Q, K, A]   # lowest first
rolls: 3

# A list under `score` holds tiers. The first one that holds pays, so the best hand comes first.
rounds: 5
categories:
  - name: Hand
    score:
      - {when: {of_a_kind: 5}, score: 50}
      - {when: {of_a_kind: 4}, score: 35}
      - {when: {of_a_kind: [3, 2]}, score: 25}
      - {when: {straight: 5}, score: 20}
      - {when: {of_a_kind: 3}, score: 15}
      - {when: {of_a_kind: [2, 2]}, score: 10}
      - {when: {of_a_kind: 2}, score: 5}
    examples:
      - {dice: [A, A, A, A, A], score: 50}
      - {dice: [K, K, K, K, 9], score: 35}
      - {dice: [Q, Q, Q, 10, 10], score: 25}
      - {dice: [10, J, Q, K, A], score: 20}
      - {dice: [J, J, J, 9, A], score: 15}
      - {dice: [A, A, 9, 9, Q], score: 10}
      - {dice: [10, 10, J, K, A], score: 5}

tips:
  - No dice with cards on them? Use plain ones, with 1 for the 9 and so on up to 6 for the ace.
