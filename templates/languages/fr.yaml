# French. Model-written, and not yet read by a native speaker. en.yaml explains the keys.
# The spaces before : ; ! ? and inside « » are no-break ones.

grammar:
  name: French
  thousands: "\u00a0"
  zero_is_singular: true
  respellings: {}

headings:
  player: [Joueur, Joueuse, Joueurs, Nom, Prénom]
  winner: [Gagnant, Gagnante, Vainqueur]
  code: [Code des règles]
  number: [Partie, Jeu, Numéro de partie]
  venue: [Lieu, Salle]
  date: [Date, Jour]
  round: [Manche]
  table: [Table]
  surname: [Nom de famille]
  column: [Colonne]
  category: [Combinaison, Catégorie]
  score: [Points, Valeur]
  sum: [Somme, Total des points]
  subtotal: [Sous-total]
  remark: [Remarque, Remarques, Commentaire, Commentaires, Horodateur]
  so_far: [Cumul, Total cumulé]
  column_total: [Total]
  grand_total: [Total général, Total final]
  spare: [Tour libre, Tours libres]

words:
  language: fr
  once: une fois
  twice: deux fois
  times: "{{ count }} fois"
  one_point: "{{ count }} point"
  points: "{{ count }} points"
  this_and_that: "{{ this }} et {{ that }}"
  this_or_that: "{{ this }} ou {{ that }}"
  every_time: à chaque fois
  almost_every_time: presque à chaque fois
  never: jamais
  one_time_in: environ 1 fois sur {{ tries }}
  times_in: environ {{ hits }} fois sur {{ tries }}

game:
  scorepad: Feuille de score
  player: Joueur
  winner: Gagnant
  winner_solo: Score à battre
  total: Total
  total_hint: Points et primes
  total_hint_penalties: Points, bonus et pénalités
  best_total: au mieux {{ points }}
  up_to: jusqu’à {{ points }}
  from_to: de {{ least }} à {{ points }}
  column: Colonne
  game_row: Partie
  order_down_hint: ↓ De haut en bas
  order_up_hint: ↑ De bas en haut
  multiplied: Multiplié
  multiplied_hint: Chaque total, fois son coefficient
  grand_total: Total général
  grand_total_hint: Somme des colonnes
  saved_rolls: Lancers en réserve
  saved_rolls_hint: Un trait chacun, à barrer ensuite
  subtotal: Sous-total {{ section }}
  section_total: Total {{ section }}
  tier_hint: "{{ points }} à partir de {{ at_least }}"
  at_most_hint: "{{ points }} pour {{ at_most }} ou moins"
  no_zeros_hint: "{{ points }} sans aucun 0"
  joker_hint: "{{ points }} par {{ category }} en plus"
  spare_turn: Tour libre
  spare_hint: Sans points, {{ spare_times }}
  reminder: Lancez jusqu’à {{ rolls }} fois, puis remplissez {{ what }}.
  reminder_one_roll: Lancez une fois, puis remplissez {{ what }}.
  one_empty_category: une case vide
  one_empty_box: une case vide
  the_next_category: la case suivante
  the_next_round: la case de la manche
  reminder_length: "{{ length }}."
  so_far: Cumul
  so_far_number: Cumul {{ number }}
  reminder_to_win: Le plus gros total gagne.
  reminder_to_win_lowest: Le plus petit total gagne.
  reminder_second_pad: Feuille pleine ? Continuez sur une autre.
  rules_code: Règles {{ code }}
  serial: N° {{ number }}
  continued: "{{ name }}, suite"
  scan_to_check: Scannez le code pour vérifier vos points.
  rules: Règles
  fact_players: "{{ players }} joueurs"
  fact_one_player: 1 joueur
  fact_dice: "{{ dice_in_words }}"
  dice_count: "{{ dice }} dés"
  one_die: 1 dé
  dice_with_sides: "{{ dice_in_words }} à {{ sides }} faces"
  fact_turns: "{{ turns }} tours chacun"
  fact_one_turn: 1 tour chacun
  fact_rounds: "{{ rounds }} manches"
  fact_one_round: 1 manche
  fact_target: "Objectif : {{ target }}"
  fact_rolls: "{{ rolls }} lancers par tour"
  fact_one_roll: 1 lancer par tour
  each_turn: À chaque tour
  step_roll: Lancez tous les dés.
  step_roll_one_die: Lancez le dé.
  step_keep: Gardez ceux que vous voulez et relancez les autres, {{ reroll_times }} au plus. Vous pouvez vous arrêter avant.
  step_keep_one_die: Gardez ce dé ou relancez-le, {{ reroll_times }} au plus.
  step_fill: Remplissez une case vide, avec un zéro si rien ne convient. Puis passez les dés.
  step_fill_solo: Remplissez une case vide, avec un zéro si rien ne convient.
  step_fill_what: Remplissez {{ what }}, même si rien ne convient. Puis passez les dés.
  step_fill_what_solo: Remplissez {{ what }}, même si rien ne convient.
  faces_rule: Les dés. De la plus basse à la plus haute, leurs faces sont {{ faces }}.
  order_down_rule: Dans l’ordre. Remplissez les cases de haut en bas, sans en sauter.
  order_up_rule: Dans l’ordre. Remplissez les cases de bas en haut, sans en sauter.
  columns_rule: Colonnes. Vous avez {{ count }} colonnes, chacune avec une case par combinaison.
  columns_down: Dans {{ columns }}, allez de haut en bas sans sauter de case.
  columns_up: Dans {{ columns }}, allez de bas en haut sans sauter de case.
  columns_adding: À la fin, additionnez chaque colonne.
  columns_adding_bonuses: À la fin, additionnez chaque colonne, avec les primes qu’elle a gagnées seule.
  columns_times: Ensuite seulement, multipliez {{ multipliers }}.
  column_by: "{{ column }} par {{ factor }}"
  columns_total: Ensemble, elles font votre total général.
  so_far_rule: Cumul. Si vous le souhaitez, notez votre cumul à côté des points de chaque manche.
  written_rule: "Notez vos points : {{ values }}."
  first_roll_rule: Du premier coup. Certaines combinaisons comptent autrement si vous vous arrêtez après le premier lancer. Dès que vous relancez un dé, elles comptent normalement.
  saved_rolls_rule: Lancers en réserve. Si vous vous arrêtez avant, vous gardez les lancers non utilisés. Notez-les sur la feuille et dépensez-en autant que vous voulez aux tours suivants.
  saved_rolls_not_first: Un lancer en réserve ne compte jamais comme premier lancer.
  negative_rule: "Points négatifs. Ils sont retirés de votre total : écrivez bien le signe moins."
  spare_rule: Tour libre. {{ spare_times }} par partie, après avoir lancé, vous pouvez cocher le tour libre et ne rien marquer. Quand tout le reste est rempli, vous avez fini, tour libre utilisé ou non.
  joker_forced: Joker. Si tous les dés sont identiques et que la case {{ category }} est déjà remplie, prenez la case de ce chiffre. Si elle est remplie aussi, prenez une case qui n’est pas celle d’un chiffre et comptez-la comme si les dés convenaient. S’il n’en reste aucune, marquez zéro.
  joker_free: Joker. Si tous les dés sont identiques et que la case {{ category }} est déjà remplie, prenez n’importe quelle case vide. Si celle de ce chiffre est remplie aussi, comptez comme si les dés convenaient.
  joker_not_first: Un joker ne compte jamais comme premier lancer.
  joker_columns: Une combinaison n’est remplie que si elle l’est dans toutes les colonnes.
  joker_bonus_columns: La prime exige plus de 0 dans chaque case {{ category }}, et va dans la colonne qui reçoit le lancer.
  how_to_win_lowest: Le plus petit total gagne. Les totaux égaux sont ex æquo.
  how_to_win_solo_lowest: Faites votre total. Puis essayez de faire moins.
  how_to_win: Le plus gros total gagne. Les totaux égaux sont ex æquo.
  how_to_win_solo: Faites votre total. Puis essayez de le battre.
  categories: Combinaisons
  other_categories: Autres catégories
  scoring: Décompte
  chart: Ce qui rapporte
  example: Exemple
  best: Record
  section_scores: vos cases de la section « {{ section }} »
  all_scores: toutes vos cases
  bonus_rule: "{{ points }} si {{ members }} totalisent au moins {{ at_least }}."
  bonus_rule_one: "{{ points }} si vous marquez au moins {{ at_least }} dans {{ members }}."
  bonus_tier: "{{ points }} à partir de {{ at_least }}"
  bonus_higher: Cela devient {{ tiers }}.
  at_most_rule: "{{ points }} si {{ members }} totalisent {{ at_most }} ou moins."
  at_most_rule_one: "{{ points }} si vous marquez {{ at_most }} ou moins dans {{ members }}."
  no_zeros_rule: "{{ points }} s’il n’y a aucun 0 parmi {{ members }}."
  no_zeros_rule_one: "{{ points }} si vous ne marquez pas 0 dans {{ members }}."
  joker_bonus_rule: "{{ points }} chaque fois que tous vos dés sont de nouveau identiques, si la case {{ category }} vaut plus de 0."
  house_rules: Règles maison
  tips: Conseils
  checking_card: Fiche de contrôle
  legal_values: Valeurs possibles
  check_values: Comparez chaque score aux valeurs possibles ci-dessous.
  check_sums: Refaites toutes les additions.
  check_so_far: Si une manche n’a qu’un cumul, retirez-en celui du dessus.
  check_multipliers: Vérifiez que le total de chaque colonne a été multiplié.
  check_code: Vérifiez que le code des règles sur la feuille est {{ code }}.
  check_caveat: Une valeur possible ne prouve pas qu’elle a été obtenue.
  sign_title: Jouez ici à {{ name }}
  sign_dice: Demandez ici des dés et une feuille de score.
  sign_playbooks: Les livrets de jeu sont aussi disponibles ici.
  how_to_play: Comment jouer
  standings: Classement
  best_scores: Meilleurs scores
  game_number: Partie {{ number }}
  round_number: Manche {{ number }}
  table_number: Table {{ number }}
  champion: Champion
  champions: Champions
  champion_open: En tête pour l’instant. Le résultat n’est pas définitif.
  no_venue: Sans lieu
  still_open: Encore indécis
  champion_total: "{{ points }}, le meilleur total de la journée"
  champion_sum: "{{ points }}, le meilleur cumul des totaux"
  champion_wins: "Le plus de parties gagnées : {{ count }}"
  total_at_least: au moins {{ points }}
  total_at_most: au plus {{ points }}
  tied_cards: "{{ count }} scores à égalité"
  tied_players: "{{ count }} joueurs à égalité"
  players_by_total: Joueurs, par cumul des totaux
  players_by_wins: Joueurs, par parties gagnées
  best_by_venue: Les meilleurs de chaque lieu
  game_winners: Gagnants des parties
  and_more: et {{ count }} de plus
  players: Joueurs
  games: Parties
  wins_count: Gagnées
  corrected: corrigé
  unranked: non classé
  entry_sheet: Feuille de saisie de {{ name }}
  entry_cards: Feuilles
  entry_unlisted: Absent de la liste
  entry_expected: "À garder seulement si la feuille le dit. Attendu : {{ values }}"

event:
  playbook: Livret de jeu
  welcome: Bienvenue
  when: Quand
  where: Où
  contents: Sommaire
  get_dice: Où trouver des dés
  get_dice_text: "Demandez des dés et une feuille de score ici :"
  get_playbook: Où trouver un livret
  get_playbook_text: "Demandez un livret de jeu ici :"
  game_scorepad: "Feuille de score : {{ game }}"
  extra_scorepad: "Feuille en plus : {{ game }}"
  extra_scorepads: "Feuilles en plus : {{ game }}"
  extra_scorepads_of_all: Feuilles en plus
  on_pages: Pages {{ pages }}
  venues: Où aller
  answer_key: Solutions
  organizer_only: Réservé à l’organisation. Ne pas distribuer.
  notes_page: Notes
  answers: Réponses
  thanks: Merci d’avoir joué !
  belongs_to: Ce livret appartient à
  scan_for_checker: Scannez pour vérifier vos points
  playbooks_here: Votre livret est ici
  playbooks_ask: Demandez ici un livret de jeu.
  puzzle_code: Énigme {{ code }}
  clue_signs: Affiches des étapes
  sign_says: "Sur l’affiche : {{ text }}"
  secret: Le secret
  hunt_secret_how: Reportez ici chaque lettre numérotée.
  cipher_how: Chaque nombre remplace une lettre. Les affiches des étapes vous disent laquelle.
  cipher_stops: Où trouver la clé
  search_how: Les mots se lisent à l’horizontale et à la verticale.
  search_how_hard: Les mots se lisent à l’horizontale, à la verticale et en diagonale, parfois à l’envers.
  search_secret_how: Lisez les lettres restantes, ligne par ligne.
  stamps_how: Demandez un tampon ou des initiales à chaque étape.
  callout_note: Remarque
  callout_tip: Conseil
  callout_important: Important
  callout_warning: Avertissement
  callout_caution: Attention

web:
  check: Vérifier
  play: Jouer
  needs_script: Il faut JavaScript pour vérifier et jouer. Ouvrez ce fichier dans un navigateur.
  storage_blocked: "Ce navigateur n’enregistre rien : recharger efface vos feuilles. Exportez-les avant de partir."
  storage_unreadable: Ce qui est enregistré ici est abîmé ou vient d’une page plus récente. Rien n’y est touché, et rien de nouveau n’est enregistré avant « Tout effacer », sous Classement.
  cancel: Annuler
  close: Fermer
  save: Enregistrer
  undo: Défaire
  undone: "Défait : {{ what }}"
  not_found: Il n’y a pas de page à cette adresse.
  go_to_site: Aller au vérificateur de scores
  offline_saving: Préparation…
  offline_ready: ✓ Marche hors ligne
  offline_failed: Réseau requis
  update_waits: Mise à jour prête
  update_ready: Une nouvelle version est prête. Vos parties sont conservées.
  update_after_pad: Une nouvelle version est prête. Terminez d’abord la partie sous Vérifier.
  update: Mettre à jour
  earlier_games: Parties sous les anciennes règles {{ theirs }}
  earlier_rules: Ce sont d’anciennes règles.
  current_rules: Règles actuelles
  protect: Protéger les parties
  protect_why: Un navigateur à court de place peut effacer les parties. Ceci lui demande de les garder, et il peut vous demander confirmation.
  protected: Le navigateur les gardera.
  not_protected: Le navigateur ne promet rien. Exportez en fin de journée.
  check_prompt: Touchez une case et recopiez la feuille telle quelle. Les sommes vides sont calculées.
  unnamed: Joueur {{ number }}
  name_prompt: Nom
  name_of: Nom du joueur {{ number }}
  add_player: Autre joueur
  remove: Retirer
  remove_player: Retirer {{ player }}
  ask_remove: Retirer {{ player }} et ses points ?
  next: Suite
  erase: Effacer
  other_number: Autre nombre
  change_sign: Mettre ou enlever le signe moins
  done: Fini
  findings: "Erreurs : {{ count }}"
  found_impossible: "{{ row }} ne peut pas valoir {{ written }}. Valeurs possibles : {{ values }}."
  found_blank: "La case {{ row }} est vide. Valeurs possibles : {{ values }}."
  found_unknown: La case {{ row }} est encore inconnue. Saisissez ce que dit la feuille, ou effacez le point d’interrogation.
  found_difference: "D’après le cumul, {{ row }} vaut {{ written }}. Valeurs possibles : {{ values }}."
  found_zero: La case {{ row }} est vide. Le total montre que c’était un zéro.
  found_sum: "{{ row }} devrait valoir {{ due }}, et non {{ written }}."
  found_bonus: "{{ row }} devrait valoir {{ due }}, et non {{ written }} : ses cases totalisent {{ reached }}."
  found_zeroed: "{{ row }} doit valoir {{ due }}, et non {{ written }} : il y a un 0 dans {{ category }}."
  found_no_zeros: "{{ row }} doit valoir {{ due }}, et non {{ written }} : aucune de ses cases ne vaut 0."
  found_unearned: "{{ row }} devrait valoir 0, et non {{ written }} : il faut des points dans {{ category }}."
  found_unearned_columns: "{{ row }} devrait valoir 0, et non {{ written }} : il faut des points dans {{ category }} dans chaque colonne."
  wins: "{{ names }} gagne avec {{ total }}."
  tie: "{{ names }} sont à égalité avec {{ total }}."
  total_at_least: au moins {{ points }}
  total_at_most: au plus {{ points }}
  winner_changed: "Cela change le gagnant : la feuille indique {{ names }}."
  ahead: "En tête pour l’instant : {{ names }}, avec {{ total }}."
  still_to_enter: "Reste à saisir : {{ names }}."
  winner_open: "Pas encore de gagnant : impossible de classer {{ names }}."
  winner_unsettled: Pas de gagnant avant d’avoir réglé {{ row }} pour {{ names }}.
  ask_about: Demandez à {{ player }} ses points dans {{ rows }}.
  ask_for_card: Demandez à {{ player }} ses points dans chaque case.
  finish_game: Terminer la partie
  game_saved: Partie {{ number }} ({{ details }}) enregistrée.
  perfect: "{{ player }} a le meilleur score dans chaque case. Revoyez la feuille."
  ask_rising: Ces manches ne cessent de monter. Est-ce que ce sont des cumuls ?
  are_so_far: Oui, des cumuls
  are_points: Non, les points de chaque manche
  ending_open: Pas encore de gagnant.
  target_missed: Personne n’a atteint {{ goal }}. Il manque peut-être des manches.
  played_on: Le total de {{ goal }} a été atteint à la manche {{ number }}, mais il y a des points après le dernier tour pour {{ names }}.
  stops_early: La feuille de {{ player }} s’arrête à la manche {{ number }}, avant la fin de la partie.
  ask_ending: La partie s’est-elle terminée ainsi ?
  accept_ending: Oui, la classer telle quelle
  leave_open: Enregistrer sans désigner de gagnant
  ask_unfinished: Enregistrer avec des cases vides ? Une telle feuille n’est pas classée.
  empty_boxes: "Cases vides chez {{ player }} : {{ count }}"
  save_anyway: Enregistrer ainsi
  ask_day: Cette partie va-t-elle avec celles du {{ day }} ?
  ask_day_why: Chaque jour a son propre champion.
  of_that_day: Oui, {{ day }}
  of_today: Non, elle est d’aujourd’hui
  no_scores: Il n’y a aucun score pour {{ names }}.
  no_scores_why: Garder un joueur sans score laisse le gagnant indécis.
  leave_out: "Retirer : n’a pas joué"
  keep_unranked: "Garder : scores à venir"
  twins: Deux feuilles portent le nom {{ player }}. Ajoutez une initiale pour les distinguer.
  wipe: Recommencer
  ask_wipe: Effacer les scores de cette feuille ?
  correcting: Correction de la partie {{ number }} ({{ details }})
  roll_worth: Que vaut ce lancer ?
  tap_dice: Touchez chaque dé obtenu.
  worth_plain: Points
  worth_first_roll: Du premier coup
  worth_joker: En joker
  worth_joker_when: Ce peut être un joker une fois la case {{ category }} remplie. Les règles disent où il va.
  worth_joker_bonus: Il rapporte {{ points }} de plus, sauf si la case {{ category }} vaut zéro.
  read_photo: Lire une photo
  reading_photo: "Lecture des photos : encore {{ count }}…"
  reading_last: Lecture de la photo…
  too_many_photos: Choisissez au plus {{ most }} photos à la fois.
  photo_unopened: Ce navigateur ne peut pas ouvrir ce fichier comme image. Choisissez un JPEG ou un PNG.
  photo_no_grid: Aucune grille n’a été trouvée sur cette photo.
  photo_dark: Cette photo est trop sombre.
  photo_cut_off: Une partie de la grille est coupée ou cachée. Ses quatre côtés doivent être visibles.
  photo_other_rows: Ce n’est pas une feuille Scorepad pour {{ name }}. Ses lignes diffèrent.
  photo_few_rows: "Lignes de cette grille : {{ rows }}. Pour {{ name }} : {{ wanted }}. C’est celle d’un autre jeu, sauf si elle continue page suivante."
  photo_small: Les cases sont trop petites. Approchez-vous pour que la feuille remplisse la photo.
  photo_blank: La feuille encadrée semble vide.
  photo_another_grid: Autre chose sur cette photo ressemble à une feuille et n’a pas été lu.
  photo_slow: La lecture de cette photo prenait trop de temps.
  photo_failed: Cette photo n’a pas pu être lue.
  photo_gone: Le navigateur n’a plus cette photo. Choisissez-la de nouveau.
  photo_not_stored: >-
    Ce navigateur n’a pas pu enregistrer les photos. Vérifiez-les avant de fermer ou de recharger cette page.
  tap_other_corners: S’il y a une autre feuille, touchez les quatre coins de sa grille.
  add_missed_pad: Ajouter une feuille non encadrée
  no_other_pad: Pas d’autre feuille
  tap_corners: Si toute la grille est visible, touchez ses quatre coins. Vous pouvez les déplacer.
  read_corners: Lire entre ces coins
  tapped_unclear: "La grille n’est pas nette sur cette photo : chaque case est à revoir."
  may_be_mirrored: Cette photo est peut-être en miroir, et chaque case est à revoir. Si l’écriture est à l’envers, abandonnez cette feuille et saisissez-la.
  tapped_other_rows: Les lignes de cette grille ne sont pas celles de {{ name }}. C’est peut-être un autre jeu.
  the_photo: Votre photo
  camera: Caméra
  another_photo: Prendre une autre photo
  next_page: Ajouter la page suivante
  next_photo_continues: La photo suivante la continue
  type_instead: Passer et la saisir
  pad_of_photo: "{{ file }}, feuille {{ number }}"
  from_photo: Partie {{ number }}, d’après {{ file }}
  review_prompt: Comparez les nombres à l’écriture et saisissez les noms.
  ask_same_rules: La feuille indique-t-elle {{ code }} ?
  the_footer: Le bas de la feuille, avec le code des règles
  as_written: Comme sur la feuille
  needs_a_look: "{{ box }}, à revoir"
  see_marked: "Cases à revoir : {{ count }}"
  all_as_written: Oui, tout correspond
  ok: OK
  back: Retour
  is_blank: Rien
  card_skipped: Le joueur {{ number }} de la feuille est ignoré.
  ask_again: "{{ title }} a les mêmes scores. Enregistrer aussi cette feuille ?"
  later: Plus tard
  go_on: Continuer
  drop: Abandonner
  ask_drop: Abandonner ce qui attend ({{ count }}) ?
  drop_pad: Abandonner la feuille
  pad_dropped: Feuille abandonnée. « Défaire » la rétablit.
  games_waiting: "Parties à vérifier : {{ count }}"
  other_games: Autres jeux, chacun avec son export
  no_games: Les parties terminées s’affichent ici.
  next_game: Partie suivante
  day: Jour
  all_days: Tous les jours réunis
  no_date: Parties plus anciennes
  phone_number: Téléphone {{ number }}
  best_on_screen: Meilleur à l’écran
  unfinished: "La partie {{ number }} est saisie mais pas terminée : elle n’est ni comptée ni exportée."
  mean: Moy.
  on_screen: Jouée à l’écran.
  correct: Corriger
  delete: Supprimer
  ask_delete: Supprimer la partie {{ number }} ({{ details }}) ?
  game_deleted: Partie {{ number }} ({{ details }}) supprimée. « Défaire » la rétablit.
  pick_venue: Choisir le lieu de ce téléphone
  venue_is: "Lieu : {{ venue }}"
  ask_venue: Où est ce téléphone ?
  venue_note: Le lieu vaut pour toutes les parties qui y sont saisies.
  export: Exporter
  download: Télécharger
  export_without: Exporter sans elle
  import: Importer
  not_sent: Rien n’a été envoyé. « Télécharger » enregistre le fichier sur ce téléphone.
  import_done: "Ajouts : {{ added }}. Modifications : {{ changed }}. Suppressions : {{ removed }}."
  import_same: Ce fichier ne contient rien de nouveau.
  games_added: "Ajouts :"
  games_changed: "Modifications :"
  games_removed: "Suppressions :"
  is_deleted: Elle a été supprimée.
  ask_which: "{{ title }} a été modifiée ici et sur l’autre téléphone. Laquelle est la bonne ?"
  on_this_phone: Sur ce téléphone
  in_file: Dans le fichier
  keep_ours: Celle de ce téléphone
  take_theirs: Celle du fichier
  ask_restore: Ce fichier contient des parties retirées ici par « Tout effacer ». Les rétablir ?
  restore: Les rétablir
  stay_cleared: Ne pas les rétablir
  import_failed: "{{ file }} n’a pas été importé. Rien n’a changé."
  import_other_file: Ce n’est pas un export de cette page. Choisissez le fichier créé par « Exporter ».
  import_resaved: Un autre programme l’a modifié. Exportez-le de nouveau et envoyez-le tel quel.
  import_other_rules: Son code des règles est {{ theirs }}, et celui de cette page est {{ ours }}.
  import_no_heading: L’en-tête « {{ heading }} » manque. Ouvrez la même page sur les deux téléphones.
  import_damaged: La ligne {{ line }} est tronquée ou modifiée. Exportez-le de nouveau.
  import_empty: Il ne contient aucune partie. Terminez-les sur l’autre téléphone et exportez de nouveau.
  import_too_large: Il dépasse la limite de {{ megabytes }} Mo. Choisissez le fichier créé par « Exporter ».
  clear: Tout effacer
  ask_clear: Effacer toutes les parties et feuilles de {{ name }} de ce navigateur ?
  clear_travels: Un téléphone qui importe votre prochain export perd aussi les parties saisies ici.
  cannot_play: "Ces points ne dépendent pas d’un seul lancer : on y joue avec de vrais dés, pas ici."
  cannot_read: Les nombres de cette feuille sont trop longs pour être lus sur une photo.
  who_plays: Qui joue ?
  not_enforced: Les règles maison ne sont pas appliquées ici. À vous d’y veiller.
  start: Commencer
  turn_of: "{{ player }}, tour {{ turn }} sur {{ turns }}"
  last_turn: Dernier tour
  last_box: Dernière case
  roll: Lancer
  rolls_left: reste {{ count }}
  rolls_left_and_saved: "{{ count }} + {{ saved }} de plus"
  rolls_saved: "Lancers mis en réserve : {{ count }}, soit {{ total }} en tout."
  rolls_spent: "Lancers pris dans la réserve : {{ count }}. Il en reste {{ total }}."
  spend_or_score: Choisissez une case ou dépensez un lancer en réserve.
  rolled: "Résultat : {{ dice_shown }}."
  die: "Dé {{ number }} : {{ face }}"
  kept: gardé
  roll_to_start: Lancez pour commencer.
  hold_or_score: Touchez les dés à garder et relancez, ou choisissez une case.
  must_score: Plus de lancer. Choisissez une case.
  joker_rolled: Joker ! Choisissez l’une des cases proposées.
  joker_own: Joker ! Il doit aller dans {{ row }}, qui est libre.
  joker_lower: "Joker ! La case {{ row }} est remplie : les autres chiffres sont fermés."
  joker_zero: "Joker ! Il ne reste que d’autres chiffres : il vaut zéro."
  joker_bonus_won: Vous gagnez {{ points }} de plus.
  joker_unpaid: Pas de prime, car la case {{ category }} vaut zéro.
  score_in: Marquer {{ score }} dans {{ row }}
  use: Utiliser
  progress: "{{ reached }}/{{ needed }}"
  took: "{{ player }} a marqué {{ score }} dans {{ row }}."
  took_spare: "{{ player }} a utilisé un tour libre."
  bonus_lost: "{{ row }} : {{ points }} pour {{ player }}."
  bonus_won: "{{ row }} : {{ points }} de plus pour {{ player }} !"
  keys: "Touches : R lance, 1 garde le premier dé, 2 le deuxième, etc., U défait et Tab mène aux cases."
  kept_in_standings: Cette partie est conservée sous Classement.
  rematch: Revanche
  new_game: Nouvelle partie
  ask_quit: Arrêter cette partie et en commencer une autre ?
