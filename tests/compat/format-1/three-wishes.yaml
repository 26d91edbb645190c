# Three four-sided dice and two rolls, with a joker that may go anywhere.
format: 1
name: Three Wishes
tagline: A quick game for small hands.
players: 1-6
dice: 3
sides: 4
rolls: 2

categories:
  - {name: Ones, score: {sum: [1]}}
  - {name: Twos, score: {sum: [2]}}
  - {name: Threes, score: {sum: [3]}}
  - {name: Fours, score: {sum: [4]}}
  - name: Staircase
    when: {straight: 3}
    score: 10
  - name: Small change
    when: {only: [1, 2]}
    score: {sum: all, times: 2}
  - name: Lucky find
    when:
      any:
        - has: [4, 4]
        - {has: [1], total: {at_least: 7}}
    score: 8
  - name: Genie
    when: {of_a_kind: 3}
    score: 20

joker: {name: Extra wish, category: Genie, bonus: 15, forced: false, aliases: [Wishes]}
