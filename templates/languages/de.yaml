# German. Model-written, and not yet read by a native speaker. en.yaml explains the keys.

grammar:
  name: German
  thousands: "."
  zero_is_singular: false
  respellings: {}

headings:
  player: [Spieler, Spielerin, Name, Vorname]
  winner: [Sieger, Siegerin, Gewinner]
  code: [Regelcode]
  number: [Spiel, Spiel Nr, Spielnummer]
  venue: [Ort, Lokal, Spielort]
  date: [Datum]
  round: [Runde]
  table: [Tisch]
  surname: [Nachname]
  column: [Spalte]
  category: [Kombination, Kategorie, Feld]
  score: [Punkte, Wert]
  sum: [Summe, Gesamtpunkte]
  subtotal: [Zwischensumme]
  remark: [Notizen, Bemerkung, Bemerkungen, Kommentar, Zeitstempel]
  so_far: [Stand, Zwischenstand]
  column_total: [Gesamt]
  grand_total: [Endsumme, Gesamtsumme]
  spare: [Freizug, Freizüge]

words:
  language: de
  once: einmal
  twice: zweimal
  times: "{{ count }}-mal"
  one_point: "{{ count }} Punkt"
  points: "{{ count }} Punkte"
  this_and_that: "{{ this }} und {{ that }}"
  this_or_that: "{{ this }} oder {{ that }}"
  every_time: jedes Mal
  almost_every_time: fast jedes Mal
  never: nie
  one_time_in: in etwa 1 von {{ tries }} Fällen
  times_in: in etwa {{ hits }} von {{ tries }} Fällen

game:
  scorepad: Spielblock
  player: Spieler
  winner: Sieger
  winner_solo: Rekord
  total: Gesamt
  total_hint: Punkte plus Boni
  total_hint_penalties: Punkte, Boni und Abzüge
  best_total: bestenfalls {{ points }}
  up_to: bis {{ points }}
  from_to: "{{ least }} bis {{ points }}"
  column: Spalte
  game_row: Spiel
  order_down_hint: ↓ Von oben nach unten
  order_up_hint: ↑ Von unten nach oben
  multiplied: Multipliziert
  multiplied_hint: Jede Summe mal ihren Faktor
  grand_total: Endsumme
  grand_total_hint: Alle Spalten zusammen
  saved_rolls: Gesparte Würfe
  saved_rolls_hint: Je ein Strich; verbrauchte streichen
  subtotal: Summe {{ section }}
  section_total: Gesamt {{ section }}
  tier_hint: "{{ points }} ab {{ at_least }}"
  at_most_hint: "{{ points }} bis {{ at_most }}"
  no_zeros_hint: "{{ points }} ohne eine 0"
  joker_hint: "{{ points }} für jedes weitere Mal {{ category }}"
  spare_turn: Freizug
  spare_hint: Ohne Punkte, {{ spare_times }}
  reminder: Würfle bis zu {{ rolls }}-mal und fülle {{ what }} aus.
  reminder_one_roll: Würfle einmal und fülle {{ what }} aus.
  one_empty_category: ein freies Feld
  one_empty_box: ein freies Feld
  the_next_category: das nächste Feld
  the_next_round: das Feld der Runde
  reminder_length: "{{ length }}."
  so_far: Stand
  so_far_number: Stand {{ number }}
  reminder_to_win: Die höchste Summe gewinnt.
  reminder_to_win_lowest: Die niedrigste Summe gewinnt.
  reminder_second_pad: Ist der Zettel voll, nimm einen zweiten.
  rules_code: Regeln {{ code }}
  serial: Nr. {{ number }}
  continued: "{{ name }}, Fortsetzung"
  scan_to_check: Scanne den Code und prüfe deine Punkte.
  rules: Regeln
  fact_players: "{{ players }} Spieler"
  fact_one_player: 1 Spieler
  fact_dice: "{{ dice_in_words }}"
  dice_count: "{{ dice }} Würfel"
  one_die: 1 Würfel
  dice_with_sides: "{{ dice_in_words }} mit {{ sides }} Seiten"
  fact_turns: je {{ turns }} Züge
  fact_one_turn: je 1 Zug
  fact_rounds: "{{ rounds }} Runden"
  fact_one_round: 1 Runde
  fact_target: "Ziel: {{ target }}"
  fact_rolls: "{{ rolls }} Würfe pro Zug"
  fact_one_roll: 1 Wurf pro Zug
  each_turn: Dein Zug
  step_roll: Würfle mit allen Würfeln.
  step_roll_one_die: Würfle einmal.
  step_keep: Behalte beliebig viele und wirf den Rest neu, höchstens {{ reroll_times }}. Du darfst früher aufhören.
  step_keep_one_die: Behalte ihn oder würfle neu, höchstens {{ reroll_times }}.
  step_fill: Fülle ein freies Feld aus, mit einer Null, wenn nichts passt. Gib dann die Würfel weiter.
  step_fill_solo: Fülle ein freies Feld aus, mit einer Null, wenn nichts passt.
  step_fill_what: Fülle {{ what }} aus, auch wenn nichts passt. Gib dann die Würfel weiter.
  step_fill_what_solo: Fülle {{ what }} aus, auch wenn nichts passt.
  faces_rule: Die Würfel. Von niedrig nach hoch zeigen sie {{ faces }}.
  order_down_rule: Der Reihe nach. Fülle die Felder von oben nach unten aus und lass keines aus.
  order_up_rule: Der Reihe nach. Fülle die Felder von unten nach oben aus und lass keines aus.
  columns_rule: Spalten. Du hast {{ count }} Spalten, jede mit einem Feld für jede Kombination.
  columns_down: Geh in {{ columns }} von oben nach unten und lass kein Feld aus.
  columns_up: Geh in {{ columns }} von unten nach oben und lass kein Feld aus.
  columns_adding: Zähle am Ende jede Spalte zusammen.
  columns_adding_bonuses: Zähle am Ende jede Spalte zusammen, mit den Boni, die sie allein erreicht hat.
  columns_times: Multipliziere erst dann {{ multipliers }}.
  column_by: "{{ column }} mit {{ factor }}"
  columns_total: Zusammen ergeben sie deine Endsumme.
  so_far_rule: Stand. Wenn du magst, notiere neben den Punkten jeder Runde deinen Zwischenstand.
  written_rule: "Trage deine Punkte ein: {{ values }}."
  first_roll_rule: Aus der Hand. Manche Kombinationen zählen anders, wenn du nach dem ersten Wurf aufhörst. Sobald du einen Würfel neu wirfst, zählen sie wie üblich.
  saved_rolls_rule: Gesparte Würfe. Hörst du früher auf, behältst du die übrigen Würfe. Notiere sie auf dem Block und setze in späteren Zügen so viele zusätzlich ein, wie du magst.
  saved_rolls_not_first: Ein gesparter Wurf gilt nie als erster Wurf.
  negative_rule: Minuspunkte. Sie gehen von deiner Summe ab, also schreib das Minus deutlich.
  spare_rule: Freizug. {{ spare_times }} pro Spiel darfst du nach dem Würfeln den Freizug abhaken und nichts eintragen. Ist alles andere ausgefüllt, bist du fertig, mit oder ohne Freizug.
  joker_forced: Joker. Sind alle Würfel gleich und ist {{ category }} schon ausgefüllt, nimm das Feld dieser Zahl. Ist auch das ausgefüllt, nimm ein Feld, das zu keiner einzelnen Zahl gehört, und werte es, als ob die Würfel passten. Ist keines frei, trage eine Null ein.
  joker_free: Joker. Sind alle Würfel gleich und ist {{ category }} schon ausgefüllt, nimm ein beliebiges freies Feld. Ist auch das Feld dieser Zahl ausgefüllt, werte so, als ob die Würfel passten.
  joker_not_first: Ein Joker gilt nie als erster Wurf.
  joker_columns: Eine Kombination gilt erst als ausgefüllt, wenn sie es in jeder Spalte ist.
  joker_bonus_columns: Für den Bonus muss in jedem Feld {{ category }} mehr als 0 stehen. Er kommt in die Spalte des Wurfs.
  how_to_win_lowest: Die niedrigste Summe gewinnt. Gleiche Summen teilen sich den Platz.
  how_to_win_solo_lowest: Zähle deine Punkte zusammen. Versuch dann, sie zu unterbieten.
  how_to_win: Die höchste Summe gewinnt. Gleiche Summen teilen sich den Platz.
  how_to_win_solo: Zähle deine Punkte zusammen. Versuch dann, sie zu überbieten.
  categories: Kombinationen
  other_categories: Weitere Kategorien
  scoring: Wertung
  chart: Was zählt
  example: Beispiel
  best: Bestwert
  section_scores: deine Felder im Teil „{{ section }}“
  all_scores: alle deine Felder
  bonus_rule: "{{ points }}, wenn {{ members }} zusammen mindestens {{ at_least }} ergeben."
  bonus_rule_one: "{{ points }}, wenn du bei {{ members }} mindestens {{ at_least }} erreichst."
  bonus_tier: "{{ points }} ab {{ at_least }}"
  bonus_higher: Daraus werden {{ tiers }}.
  at_most_rule: "{{ points }}, wenn {{ members }} zusammen höchstens {{ at_most }} ergeben."
  at_most_rule_one: "{{ points }}, wenn du bei {{ members }} höchstens {{ at_most }} erreichst."
  no_zeros_rule: "{{ points }}, wenn {{ members }} keine 0 enthalten."
  no_zeros_rule_one: "{{ points }}, wenn du bei {{ members }} keine 0 einträgst."
  joker_bonus_rule: "{{ points }} für jeden weiteren Wurf mit lauter gleichen Würfeln, sobald bei {{ category }} mehr als 0 steht."
  house_rules: Hausregeln
  tips: Tipps
  checking_card: Prüfkarte
  legal_values: Mögliche Werte
  check_values: Vergleiche jeden Eintrag mit den möglichen Werten unten.
  check_sums: Rechne alles nach.
  check_so_far: Hat eine Runde nur einen Stand, ziehe den darüber ab.
  check_multipliers: Prüfe, ob jede Spaltensumme multipliziert wurde.
  check_code: Vergleiche den Regelcode auf dem Zettel mit {{ code }}.
  check_caveat: Ein möglicher Wert beweist nicht, dass er gewürfelt wurde.
  sign_title: Spiel hier {{ name }}
  sign_dice: Frag hier nach Würfeln und Spielblock.
  sign_playbooks: Hier gibt es auch Spielhefte.
  how_to_play: So geht’s
  standings: Rangliste
  best_scores: Beste Ergebnisse
  game_number: Spiel {{ number }}
  round_number: Runde {{ number }}
  table_number: Tisch {{ number }}
  champion: Tagessieger
  champions: Tagessieger
  champion_open: Bisher vorn. Das Ergebnis ist vorläufig.
  no_venue: Ohne Ort
  still_open: Noch offen
  champion_total: "{{ points }}, das beste Einzelergebnis des Tages"
  champion_sum: "{{ points }}, die beste Summe aller Spiele"
  champion_wins: "Die meisten Siege: {{ count }}"
  total_at_least: mindestens {{ points }}
  total_at_most: höchstens {{ points }}
  tied_cards: "{{ count }} Ergebnisse gleichauf"
  tied_players: "{{ count }} Spieler gleichauf"
  players_by_total: Spieler nach Summe
  players_by_wins: Spieler nach Siegen
  best_by_venue: Die Besten an jedem Ort
  game_winners: Sieger der Spiele
  and_more: und {{ count }} weitere
  players: Spieler
  games: Spiele
  wins_count: Siege
  corrected: korrigiert
  unranked: nicht gewertet
  entry_sheet: Erfassungsblatt für {{ name }}
  entry_cards: Zettel
  entry_unlisted: Nicht auf der Liste
  entry_expected: "Nur behalten, wenn es so auf dem Zettel steht. Erwartet: {{ values }}"

event:
  playbook: Spielheft
  welcome: Willkommen
  when: Wann
  where: Wo
  contents: Inhalt
  get_dice: Hier gibt es Würfel
  get_dice_text: "Würfel und Spielblock bekommst du hier:"
  get_playbook: Hier gibt es Spielhefte
  get_playbook_text: "Ein Spielheft bekommst du hier:"
  game_scorepad: Spielblock für {{ game }}
  extra_scorepad: Weiterer Spielblock für {{ game }}
  extra_scorepads: Weitere Spielblöcke für {{ game }}
  extra_scorepads_of_all: Weitere Spielblöcke
  on_pages: Auf den Seiten {{ pages }}
  venues: Die Orte
  answer_key: Lösungen
  organizer_only: Nur für die Organisation. Nicht austeilen.
  notes_page: Notizen
  answers: Antworten
  thanks: Danke fürs Mitspielen!
  belongs_to: Dieses Heft gehört
  scan_for_checker: Scannen und Punkte prüfen
  playbooks_here: Hier gibt es dein Spielheft
  playbooks_ask: Frag hier nach einem Spielheft.
  puzzle_code: Rätsel {{ code }}
  clue_signs: Schilder für die Stationen
  sign_says: "Auf dem Schild: {{ text }}"
  secret: Das Lösungswort
  hunt_secret_how: Übertrage die nummerierten Buchstaben hierher.
  cipher_how: Jede Zahl steht für einen Buchstaben. Die Schilder an den Stationen verraten, für welchen.
  cipher_stops: Hier findest du den Schlüssel
  search_how: Die Wörter stehen waagerecht und senkrecht.
  search_how_hard: Die Wörter stehen waagerecht, senkrecht und diagonal, manche auch rückwärts.
  search_secret_how: Lies die übrigen Buchstaben, Zeile für Zeile.
  stamps_how: Hol dir an jeder Station einen Stempel oder ein Kürzel.
  callout_note: Hinweis
  callout_tip: Tipp
  callout_important: Wichtig
  callout_warning: Warnung
  callout_caution: Vorsicht

web:
  check: Prüfen
  play: Spielen
  needs_script: Zum Prüfen und Spielen ist JavaScript nötig. Öffne diese Datei in einem Browser.
  storage_blocked: "Dieser Browser speichert nichts: Beim Neuladen gehen deine Zettel verloren. Exportiere sie, bevor du gehst."
  storage_unreadable: Das hier Gespeicherte ist beschädigt oder von einer neueren Seite. Es bleibt unberührt, und nichts Neues wird gespeichert, bis du in der Rangliste „Alles löschen“ wählst.
  cancel: Abbrechen
  close: Schließen
  save: Speichern
  undo: Rückgängig
  undone: "Zurückgenommen: {{ what }}"
  not_found: Unter dieser Adresse gibt es keine Seite.
  go_to_site: Zur Punkteprüfung
  offline_saving: Wird geladen…
  offline_ready: ✓ Läuft offline
  offline_failed: Braucht Empfang
  update_waits: Update wartet
  update_ready: Eine neue Version ist bereit. Deine Spiele bleiben erhalten.
  update_after_pad: Eine neue Version ist bereit. Schließe zuerst das Spiel unter „Prüfen“ ab.
  update: Aktualisieren
  earlier_games: Spiele nach den früheren Regeln {{ theirs }}
  earlier_rules: Das sind frühere Regeln.
  current_rules: Aktuelle Regeln
  protect: Spiele schützen
  protect_why: Bei Platzmangel kann ein Browser gespeicherte Spiele löschen. Hiermit bittest du ihn, sie zu behalten. Vielleicht fragt er nach.
  protected: Der Browser behält sie.
  not_protected: Der Browser verspricht nichts. Exportiere am Ende des Tages.
  check_prompt: Tippe auf ein Feld und gib alles so ein, wie es dasteht. Leere Summen werden ergänzt.
  unnamed: Spieler {{ number }}
  name_prompt: Name
  name_of: Name von Spieler {{ number }}
  add_player: Neuer Spieler
  remove: Entfernen
  remove_player: "{{ player }} entfernen"
  ask_remove: "{{ player }} samt Punkten entfernen?"
  next: Weiter
  erase: Löschen
  other_number: Andere Zahl
  change_sign: Minus setzen oder entfernen
  done: Fertig
  findings: "Fehler: {{ count }}"
  found_impossible: "{{ row }} kann nicht {{ written }} sein. Möglich ist nur {{ values }}."
  found_blank: "{{ row }} ist leer. Möglich ist {{ values }}."
  found_unknown: "{{ row }} ist noch unbekannt. Trage ein, was auf dem Zettel steht, oder lösche das Fragezeichen."
  found_difference: Laut Stand ergibt {{ row }} {{ written }}. Möglich ist nur {{ values }}.
  found_zero: "{{ row }} ist leer. Die Summe zeigt, dass es eine Null war."
  found_sum: "{{ row }} müsste {{ due }} sein, nicht {{ written }}."
  found_bonus: "{{ row }} müsste {{ due }} sein, nicht {{ written }}: Die Felder ergeben {{ reached }}."
  found_zeroed: "{{ row }} muss {{ due }} sein, nicht {{ written }}: Bei {{ category }} steht eine 0."
  found_no_zeros: "{{ row }} muss {{ due }} sein, nicht {{ written }}: Keines der Felder ist 0."
  found_unearned: "{{ row }} müsste 0 sein, nicht {{ written }}: Dafür braucht es Punkte bei {{ category }}."
  found_unearned_columns: "{{ row }} müsste 0 sein, nicht {{ written }}: Dafür braucht es in jeder Spalte Punkte bei {{ category }}."
  wins: "{{ names }} gewinnt mit {{ total }}."
  tie: "{{ names }} liegen mit {{ total }} gleichauf."
  total_at_least: mindestens {{ points }}
  total_at_most: höchstens {{ points }}
  winner_changed: "Das ändert den Sieger: Auf dem Zettel steht {{ names }}."
  ahead: "Bisher vorn: {{ names }}, mit {{ total }}."
  still_to_enter: "Es fehlt noch: {{ names }}."
  winner_open: "Der Sieg ist offen. Nicht zu werten: {{ names }}."
  winner_unsettled: Der Sieg ist offen, bis {{ row }} für {{ names }} geklärt ist.
  ask_about: Frag {{ player }} nach den Punkten bei {{ rows }}.
  ask_for_card: Frag {{ player }} nach den Punkten in jedem Feld.
  finish_game: Spiel abschließen
  game_saved: Spiel {{ number }} ({{ details }}) ist gespeichert.
  perfect: "{{ player }} hat in jedem Feld den Bestwert. Sieh dir den Zettel noch einmal an."
  ask_rising: Diese Runden steigen immer weiter. Sind es Zwischenstände?
  are_so_far: Ja, Zwischenstände
  are_points: Nein, Punkte je Runde
  ending_open: Der Sieg ist offen.
  target_missed: Niemand hat {{ goal }} erreicht. Vielleicht fehlen Runden.
  played_on: "{{ goal }} wurde in Runde {{ number }} erreicht, doch bei {{ names }} stehen Punkte nach dem letzten Zug."
  stops_early: Der Zettel von {{ player }} endet mit Runde {{ number }}, vor dem Spielende.
  ask_ending: Ist das Spiel so zu Ende gegangen?
  accept_ending: Ja, so werten
  leave_open: Speichern, Sieg offen lassen
  ask_unfinished: Mit leeren Feldern speichern? So ein Zettel wird nicht gewertet.
  empty_boxes: "Leere Felder bei {{ player }}: {{ count }}"
  save_anyway: Trotzdem speichern
  ask_day: Gehört dieses Spiel zu denen vom {{ day }}?
  ask_day_why: Jeder Tag hat seinen eigenen Sieger.
  of_that_day: Ja, {{ day }}
  of_today: Nein, es ist von heute
  no_scores: Für {{ names }} gibt es keine Punkte.
  no_scores_why: Bleibt jemand ohne Punkte dabei, bleibt der Sieg offen.
  leave_out: "Weglassen: nicht gespielt"
  keep_unranked: "Behalten: Punkte folgen"
  twins: Zwei Zettel heißen {{ player }}. Ergänze einen Anfangsbuchstaben.
  wipe: Neu anfangen
  ask_wipe: Die Punkte auf diesem Zettel löschen?
  correcting: Korrektur von Spiel {{ number }} ({{ details }})
  roll_worth: Was ist dieser Wurf wert?
  tap_dice: Tippe jeden geworfenen Würfel an.
  worth_plain: Punkte
  worth_first_roll: Aus der Hand
  worth_joker: Als Joker
  worth_joker_when: Er kann ein Joker sein, sobald {{ category }} ausgefüllt ist. Wohin er darf, steht in den Regeln.
  worth_joker_bonus: Er bringt {{ points }} extra, außer bei {{ category }} steht eine Null.
  read_photo: Foto einlesen
  reading_photo: "Fotos werden gelesen: noch {{ count }}…"
  reading_last: Foto wird gelesen…
  too_many_photos: Wähle höchstens {{ most }} Fotos auf einmal.
  photo_unopened: Dieser Browser kann die Datei nicht als Bild öffnen. Wähle ein JPEG oder PNG.
  photo_no_grid: Auf diesem Foto wurde keine Tabelle gefunden.
  photo_dark: Dieses Foto ist zu dunkel.
  photo_cut_off: Ein Teil der Tabelle fehlt oder ist verdeckt. Alle vier Seiten müssen zu sehen sein.
  photo_other_rows: Das ist kein Scorepad-Zettel für {{ name }}. Die Zeilen sind andere.
  photo_few_rows: "Zeilen in dieser Tabelle: {{ rows }}. Bei {{ name }}: {{ wanted }}. Sie gehört zu einem anderen Spiel, außer sie geht auf der nächsten Seite weiter."
  photo_small: Die Felder sind zu klein. Geh näher heran, bis der Zettel das Foto füllt.
  photo_blank: Der umrandete Zettel scheint leer zu sein.
  photo_another_grid: Auf diesem Foto sieht noch etwas wie ein Zettel aus und wurde nicht gelesen.
  photo_slow: Das Lesen dieses Fotos hat zu lange gedauert.
  photo_failed: Dieses Foto konnte nicht gelesen werden.
  photo_gone: Der Browser hat dieses Foto nicht mehr. Wähle es noch einmal aus.
  photo_not_stored: >-
    Dieser Browser konnte die Fotos nicht speichern. Prüfe sie, bevor du die Seite schließt oder neu lädst.
  tap_other_corners: Gibt es noch einen Zettel, tippe auf die vier Ecken seiner Tabelle.
  add_missed_pad: Nicht umrandeten Zettel hinzufügen
  no_other_pad: Kein weiterer Zettel
  tap_corners: Ist die ganze Tabelle zu sehen, tippe auf ihre vier Ecken. Du kannst sie verschieben.
  read_corners: Zwischen den Ecken lesen
  tapped_unclear: Die Tabelle ist auf dem Foto undeutlich. Sieh dir jedes Feld an.
  may_be_mirrored: Das Foto ist vielleicht gespiegelt. Sieh dir jedes Feld an. Steht die Schrift auf dem Kopf, verwirf den Zettel und tippe ihn ein.
  tapped_other_rows: Die Zeilen dieser Tabelle sind nicht die von {{ name }}. Vielleicht gehört sie zu einem anderen Spiel.
  the_photo: Dein Foto
  camera: Kamera
  another_photo: Anderes Foto nehmen
  next_page: Nächste Seite hinzufügen
  next_photo_continues: Das nächste Foto setzt es fort
  type_instead: Überspringen und eintippen
  pad_of_photo: "{{ file }}, Zettel {{ number }}"
  from_photo: Spiel {{ number }}, aus {{ file }}
  review_prompt: Vergleiche die Zahlen mit der Handschrift und gib die Namen ein.
  ask_same_rules: Steht auf dem Zettel {{ code }}?
  the_footer: Die Fußzeile des Zettels, mit dem Regelcode
  as_written: Wie auf dem Zettel
  needs_a_look: "{{ box }}, bitte ansehen"
  see_marked: "Markierte ansehen: {{ count }}"
  all_as_written: Ja, alles stimmt überein
  ok: OK
  back: Zurück
  is_blank: Nichts
  card_skipped: Spieler {{ number }} auf dem Zettel wird übersprungen.
  ask_again: "{{ title }} hat dieselben Punkte. Diesen Zettel auch speichern?"
  later: Später
  go_on: Weiter
  drop: Verwerfen
  ask_drop: Alles Wartende verwerfen ({{ count }})?
  drop_pad: Zettel verwerfen
  pad_dropped: Der Zettel ist verworfen. „Rückgängig“ holt ihn zurück.
  games_waiting: "Noch zu prüfende Spiele: {{ count }}"
  other_games: Andere Spiele, je mit eigenem Export
  no_games: Hier sammeln sich die abgeschlossenen Spiele.
  next_game: Nächstes Spiel
  day: Tag
  all_days: Alle Tage zusammen
  no_date: Frühere Spiele
  phone_number: Handy {{ number }}
  best_on_screen: Am Bildschirm vorn
  unfinished: Spiel {{ number }} ist eingegeben, aber nicht abgeschlossen. Es zählt nicht und wird nicht exportiert.
  mean: Schnitt
  on_screen: Am Bildschirm gespielt.
  correct: Ändern
  delete: Löschen
  ask_delete: Spiel {{ number }} ({{ details }}) löschen?
  game_deleted: Spiel {{ number }} ({{ details }}) ist gelöscht. „Rückgängig“ holt es zurück.
  pick_venue: Ort dieses Handys festlegen
  venue_is: "Ort: {{ venue }}"
  ask_venue: Wo ist dieses Handy?
  venue_note: Der Ort gilt für jedes Spiel, das darauf eingegeben wird.
  export: Exportieren
  download: Herunterladen
  export_without: Ohne dieses Spiel exportieren
  import: Importieren
  not_sent: Nichts wurde gesendet. „Herunterladen“ speichert die Datei auf diesem Handy.
  import_done: "Neu: {{ added }}. Geändert: {{ changed }}. Entfernt: {{ removed }}."
  import_same: In dieser Datei ist nichts Neues.
  games_added: "Neu:"
  games_changed: "Geändert:"
  games_removed: "Entfernt:"
  is_deleted: Es wurde gelöscht.
  ask_which: "{{ title }} wurde hier und auf dem anderen Handy geändert. Was stimmt?"
  on_this_phone: Auf diesem Handy
  in_file: In der Datei
  keep_ours: Fassung dieses Handys
  take_theirs: Fassung der Datei
  ask_restore: Diese Datei enthält Spiele, die hier mit „Alles löschen“ entfernt wurden. Zurückholen?
  restore: Zurückholen
  stay_cleared: Weglassen
  import_failed: "{{ file }} wurde nicht importiert. Nichts hat sich geändert."
  import_other_file: Das ist kein Export dieser Seite. Wähle die Datei, die „Exportieren“ erstellt hat.
  import_resaved: Ein anderes Programm hat die Datei verändert. Exportiere sie neu und sende sie unverändert.
  import_other_rules: Die Datei hat den Regelcode {{ theirs }}, diese Seite hat {{ ours }}.
  import_no_heading: Die Überschrift „{{ heading }}“ fehlt. Öffne auf beiden Handys dieselbe Seite.
  import_damaged: Zeile {{ line }} ist abgeschnitten oder verändert. Exportiere noch einmal.
  import_empty: Die Datei enthält keine Spiele. Schließe sie auf dem anderen Handy ab und exportiere neu.
  import_too_large: Die Datei ist größer als {{ megabytes }} MB. Wähle die, die „Exportieren“ erstellt hat.
  clear: Alles löschen
  ask_clear: Alle Spiele und Zettel von {{ name }} in diesem Browser löschen?
  clear_travels: Ein Handy, das deinen nächsten Export importiert, verliert die hier eingegebenen Spiele ebenfalls.
  cannot_play: Diese Punkte hängen nicht an einem einzelnen Wurf. Gespielt wird darum mit echten Würfeln, nicht hier.
  cannot_read: Die Zahlen auf diesem Zettel sind zu lang, um sie von einem Foto zu lesen.
  who_plays: Wer spielt mit?
  not_enforced: Hausregeln werden hier nicht geprüft. Darauf achtet ihr selbst.
  start: Spiel starten
  turn_of: "{{ player }}, Zug {{ turn }} von {{ turns }}"
  last_turn: Letzter Zug
  last_box: Letztes Feld
  roll: Würfeln
  rolls_left: noch {{ count }}
  rolls_left_and_saved: "{{ count }} + {{ saved }} extra"
  rolls_saved: "Würfe gespart: {{ count }}, insgesamt {{ total }}."
  rolls_spent: "Gesparte Würfe verbraucht: {{ count }}, übrig: {{ total }}."
  spend_or_score: Wähle ein Feld oder setze einen gesparten Wurf ein.
  rolled: "Gewürfelt: {{ dice_shown }}."
  die: "Würfel {{ number }}: {{ face }}"
  kept: bleibt
  roll_to_start: Würfle, um zu beginnen.
  hold_or_score: Würfel zum Behalten antippen und neu werfen, oder Feld wählen.
  must_score: Kein Wurf mehr übrig. Wähle ein Feld.
  joker_rolled: Joker! Wähle eines der gezeigten Felder.
  joker_own: Joker! Er muss zu {{ row }}, denn das Feld ist frei.
  joker_lower: Joker! {{ row }} ist ausgefüllt, die anderen Zahlen sind gesperrt.
  joker_zero: Joker! Nur andere Zahlen sind frei, also zählt er null.
  joker_bonus_won: Du bekommst {{ points }} extra.
  joker_unpaid: Kein Extra, denn bei {{ category }} steht eine Null.
  score_in: "{{ score }} bei {{ row }} eintragen"
  use: Nutzen
  progress: "{{ reached }}/{{ needed }}"
  took: "{{ player }} hat {{ score }} bei {{ row }} eingetragen."
  took_spare: "{{ player }} hat einen Freizug genutzt."
  bonus_lost: "{{ row }}: {{ points }} für {{ player }}."
  bonus_won: "{{ row }}: {{ points }} dazu für {{ player }}!"
  keys: "Tasten: R würfelt, 1 behält den ersten Würfel, 2 den zweiten usw., U nimmt zurück, Tab führt zu den Feldern."
  kept_in_standings: Dieses Spiel steht in der Rangliste.
  rematch: Revanche
  new_game: Neues Spiel
  ask_quit: Dieses Spiel beenden und ein neues starten?
