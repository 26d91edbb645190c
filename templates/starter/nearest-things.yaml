# What to tell a designer who writes something that the ruleset format lacks.

# Each group is for the set of keys that has the group's own key. Under it, a regular expression for
# an unknown key leads to advice, and the first that is found in the key is used.
keys:
  of_a_kind: # under `when`
    "full_?house": "Write of_a_kind: [3, 2] for three of one face and two of another."
    "pair|doubles?$": "Write of_a_kind: 2 for a pair, or of_a_kind: [2, 2] for two pairs."
    "distinct|different|unique": "For no two dice alike, write not: {of_a_kind: 2}."
    "alike|same|match|trip|set|group|three_of|four_of|five_of|n_of":
      "Write of_a_kind: 3 for at least three dice alike."
    "^run|_run|sequence|consecutive|row$|_straight": "Write straight: 4 for four faces in a row."
    "parity|divis|multiple|mod|prime":
      "A total can be odd or even, as in total: even. List any others, as in any: [{total: 10}, {total: 15}]."
    "sum|add": "For the sum of all the dice, write total: 13, total: even or total: {at_least: 20}."
    "odd|even|flush":
      "Write only: odd if every die must be odd, count: {of: odd, at_least: 3} for some of them, or total: odd for their sum."
    "^(no|none|without|lacks?|excludes?|except|unless|never)(_|$)": "To rule something out, write not: {has: [1]}."
    "^(at_least|at_most|exactly|min|max|minimum|maximum|more|fewer|less|over|under|above|below|between)(_|$)":
      "For the sum of the dice, write total: {at_least: 20}. For how many show a face, write count: {of: [6], at_least: 2}."
    "high|low":
      "To limit the highest or lowest die, list the faces that may show, as in only: [1, 2, 3], and any that must, as in has: [3]."
    "^(contains?|includes?|dice|faces?|shows?|needs?|with|roll)$": "Write has: [1, 3, 5] for dice that must be among those rolled."
    "^(or|either|one_of|any_of)$": "Write any: [{has: [6]}, {straight: 3}] if one condition is enough."
    "^(and|both|all_of)$": "Several keys under when must all hold, so write them side by side."
    "first|rolls|reroll": "Give the category first_roll for a turn that ends on its first roll. No rule can count later rolls."
    "order|position|left|right|colou?r|previous|last|filled|opponent|other":
      "A condition sees only the faces of one roll, in no order. Put such a rule under notes, where it is printed but not checked."

  at_most: # in a bonus, and under `total` and `count`
    "^(exact(ly)?|equals?|is)$": "For one number, give at_least and at_most the same value. A bonus takes one of them."
    "^(max|maximum|under|below|less|less_than|fewer|fewer_than|up_to|to)$": "Write at_most for the highest that counts."
    "^(min|minimum|over|above|more|more_than|threshold|needs?|target|from)$": "Write at_least for the lowest that counts."

  of: # under `count`
    "^(odd|even|\\d+|faces?|dice)$": "Write of for the faces, as in count: {of: odd, at_least: 3} or count: {of: [6], at_least: 2}."

  no_zeros: # in a bonus
    "no_zero|no_scratch|no_miss|all_|clean|complete|perfect|nonzero": "Write no_zeros: true for a bonus when none of its categories holds 0."
    "zero|scratch": "For points when a category holds 0, list only that category, and write at_most: 0."
    "penalty|minus|lose|cost|deduct": "A penalty is a bonus with points below 0, as in points: -10."
    "^(score|pays?|value|reward)$": "Write points for what a bonus pays."
    "^(when|if|condition|requires?)$":
      "A bonus looks at its categories' scores, with at_least, at_most or no_zeros. For a rule about one roll, give a category tiers."
    "times|multipl|double|each|per":
      "A bonus pays fixed points, or more for higher sums, as in tiers: {40: 10, 50: 25}. Only a column can be multiplied."

  minus: # in a formula
    "^(max|maximum)$": "For the highest die, write {sum: highest}. A formula has no cap, so give the best rolls a tier with fixed points."
    "^(cap|limit|at_most|up_to)$":
      "A formula has no cap. Write score: [{when: {total: {at_least: 20}}, score: 20}], and then otherwise: {sum: all}."
    "high|max|best|top|larg": "Write {sum: highest} for the highest die, or {sum: highest 3} for three."
    "low|^min$|minimum|worst|small": "Write {sum: lowest} for the lowest die, or {sum: lowest 3} for three."
    "spread|range|differ": "Write {sum: highest, minus: lowest} for the gap between the dice."
    "^(each|per|per_die|multipl.*|double|factor|x)$": "Write times to multiply, as in {count: [6], times: 5}."
    "^(add|bonus|base|extra)$": "Write plus to add fixed points, as in {sum: all, plus: 10}."
    "subtract|less|drop": "Write minus to take away some dice, or plus: -10 to take away points."
    "^total$": "Write {sum: all} to add up the dice."
    "product|divi|half|square|power|average|mean|median|middle|cap|limit|distance|closest|near|distinct|different|unique":
      "A formula adds up or counts dice, and has times and plus. For other points, list tiers: score: [{when: {total: 30}, score: 50}]."
    "^\\d+$|^(when|if|tiers?|table)$": &tiers
      "For points in tiers, make score a list: [{when: {straight: 5}, score: 40}, {when: {straight: 4}, score: 25}]."

  first_roll: # in a category
    "^(tiers?|table|levels?|cases|scores|payouts?|ladder)$": *tiers
    "^(has|of_a_kind|straight|total|only|any|all|not)$": "A condition goes under when, as in when: {of_a_kind: 3}."
    "^(sum|count|times|plus|minus)$": "A formula goes under score, as in score: {sum: all, times: 2}."
    "^(else|miss|penalty|default|fail|bust)": "Write otherwise for the points when the dice do not fit, as in otherwise: -10."
    "^(values|legal|allowed)": "If players write down their own points, list them, as in written: [1, 3, 6, 10]."
    "multipl|double": "Multiply in the formula, as in score: {sum: all, times: 2}."
    "^bonus": "For more points on better dice, make score a list of tiers. Bonuses for whole categories go under bonuses."
    "^(description|about|rules?_text|explanation)$": "Write text for your own sentence on the rules page."
    "second_roll|third_roll|last_roll|by_roll": "Only the first roll can score differently, with first_roll."
    "repeat|twice|uses|copies": "Each category is filled once. List it again under another name, or give the game columns or rounds."
    "^wins?$|instant": &printed_only
      "The format cannot say that. Put such a rule under notes, where it is printed but not checked."

  spare_turns: # at the top
    "^(symbols|face_names|dice_faces|die_faces|custom_faces|colou?rs|suits)$": "Name the faces, lowest first, as in faces: [9, 10, J, Q, K, A]."
    "penalt": "A penalty is one of the bonuses, with points below 0. For a missed category, give it otherwise: -10."
    "^rerolls?$|throws": "Write rolls for the most rolls in a turn, the first among them."
    "^(pass|passes|skips?|mulligans?)$": "Write spare_turns for turns that fill no category."
    "^wild": "No face can be wild. List what it may stand for under any. For a second roll with all dice alike, there is joker."
    "^(house_rules?|rules)$": "Write notes for house rules, which are printed but not checked."
    "^(goal|play_to|first_to|win_at|winning_score)$": "Write target for the total that ends a game of rounds."
    "^(keep|kept|hold|lock|steal|swap|instant|teams?|mixed|bust)": *printed_only

  score: # in a category or a tier
    "^(points|pays?|value|worth|then)$": "Write score for the points."
    "^(if|conditions?|needs?|requires?|rule)$": "Write when for what the dice must show."

# Each regular expression is for a key that was given a number, which it cannot take.
numbers:
  when: "Say what the number is, as in when: {total: 13} or when: {of_a_kind: 3}."
  count: "Say which faces to count, as in count: {of: odd, at_least: 3}."
  minus: "A list such as [5] takes away the dice that show 5. To take away 5 points, write plus: -5."
  times: "For points below 0, write plus: -10, or make score a list of tiers."
  written: "List the legal scores, as in written: [1, 3, 6, 10], or give a range: {from: 2, to: 12}."

# Each regular expression is for a key and the words that it was given, with a colon between them.
words:
  "sum: (middle|median).*": "For the middle dice, take away the highest, as in {sum: highest 3, minus: highest}."
  "(sum|count|minus): (differ|distinct|unique|unmatch|match|pair).*": *tiers
  "categories: (all|every).*": "A bonus lists its categories by name, or names a section that they all have."

# Each regular expression is for a key whose value is words, a fraction or keys that it cannot take.
values:
  when: "A condition is a key with a value, as in when: {of_a_kind: 3} or when: {count: {of: odd, at_least: 3}}."
  "score|first_roll|otherwise": "A score is a number, or a formula such as {sum: all}, {sum: highest 3} or {count: [6], times: 5}."
  of_a_kind: "It means at least so many. For exactly three, write when: {of_a_kind: 3, not: {of_a_kind: 4}}."
  straight: "Give its length, as in straight: 4. For certain faces, write has: [1, 2, 3, 4]."
  total: "A total is a number, odd, even or a range such as {at_least: 20}. List others under any."
  minus: "It takes away some dice once, as in minus: [1] or minus: lowest. For other points, make score a list of tiers."
  times: "Only a whole number can multiply. For other points, make score a list of tiers."
  "dice|sides": "All the dice are alike. Give their number under dice, and sides or faces: [9, 10, J, Q, K, A]."
  points: "A bonus pays fixed points, or more for higher sums, as in tiers: {40: 10, 50: 25}."
