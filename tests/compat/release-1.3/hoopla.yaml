# yaml-language-server: $schema=scorepad-ruleset.schema.json
format: 1
name: Hoopla
dice: 2
rounds: 3
categories:
  - {name: Points, written: [1, 3, 6, 10]}
steps:
  - Roll until you choose to stop.

# ---- What you can write. After each change, run: scorepad lint THIS-FILE ----
# The rules page is written for you. Your own words (tagline, intro, tips) are printed as
# they stand, so read them again when you change a rule.
#
# At the top:  sides: 8   spare_turns: 1   intro: ...   notes: [a house rule]
#              tagline: ...   tips: [some advice]   faces: [9, 10, J, Q, K, A]
#              wins: lowest   saved_rolls: true   order: down (or up)   columns: 3
#              columns: [{name: Down, order: down}, {name: Double, times: 2}]
#
# when: {has: [1, 1, 3]}        these dice are among those rolled
#       {of_a_kind: 3}          at least three alike; [3, 2] is three of one face, two of another
#       {straight: 4}           four faces in a row
#       {total: 13}             the sum of all dice; or {total: {at_least: 20, at_most: 25}}
#       {total: even}           that sum is even, or odd
#       {count: {of: odd, at_least: 3}}       so many dice show these faces; also at_most
#       {only: even}            every die is odd, even or one of a list such as [1, 2]
#       {any: [{has: [6]}, {straight: 3}]}    either; also all: [...] and not: {...}
#
# score: 15                     that many points
#        {sum: all}             add all, odd, even or a list such as [5, 6]
#        {sum: matched}         add just the dice that of_a_kind asks for
#        {sum: highest 3}       add the three highest dice; also highest, lowest and lowest 2
#        {count: [6]}           how many dice show these faces
#        {sum: even, minus: odd, times: 2, plus: 10}    applied in this order
#
# score:                        tiers: the first one that holds pays
#   - {when: {straight: 5}, score: 40}
#   - {when: {straight: 4}, score: 25}
#
# first_roll: 25                replaces score when the turn ends on its first roll
# otherwise: -10                the score when `when` fails
#
# A category may also have section, aliases, text (its sentence), hint (its line on the pad)
# and examples: [{dice: [1, 1, 3, 5, 5], score: 15}]
#
# bonuses:
#   - {name: Bonus, section: Upper, at_least: 63, points: 35}
#   - {name: Big bonus, categories: [Fives, Sixes], tiers: {40: 10, 50: 25}}
#   - {name: Clean card, categories: [Fives, Sixes], no_zeros: true, points: 10}
#   - {name: Stumble, categories: [Sixes], at_most: 12, points: -10}
#
# For a game of rounds, keep one category and add:  rounds: 10
# Where no single roll decides the points, give it written: {from: 50, to: 5000, step: 50} or
# written: [1, 3, 6, 10] in place of score, and say how a turn goes under steps.
# See: scorepad new NAME --from ten-thousand
