# Spanish. Model-written, and not yet read by a native speaker. en.yaml explains the keys.

grammar:
  name: Spanish
  thousands: "."
  zero_is_singular: false
  respellings:
    " y (?=h?[ií](?![aeoué]))": " e "
    " o (?=h?[oó]|8)": " u "

headings:
  player: [Jugador, Jugadora, Jugadores, Nombre]
  winner: [Ganador, Ganadora]
  code: [Código de reglas, Código]
  number: [Partida, Juego, Número de partida]
  venue: [Local, Lugar, Sede]
  date: [Fecha, Día]
  round: [Ronda]
  table: [Mesa]
  surname: [Apellido, Apellidos]
  column: [Columna]
  category: [Jugada, Categoría, Casilla]
  score: [Puntos, Puntuación]
  sum: [Suma, Total de puntos]
  subtotal: [Subtotal]
  remark: [Notas, Comentarios, Observaciones, Marca temporal]
  so_far: [Acumulado]
  column_total: [Total]
  grand_total: [Total final, Total general]
  spare: [Turno libre, Turnos libres]

words:
  language: es
  once: una vez
  twice: dos veces
  times: "{{ count }} veces"
  one_point: "{{ count }} punto"
  points: "{{ count }} puntos"
  this_and_that: "{{ this }} y {{ that }}"
  this_or_that: "{{ this }} o {{ that }}"
  every_time: siempre
  almost_every_time: casi siempre
  never: nunca
  one_time_in: más o menos 1 de cada {{ tries }} veces
  times_in: unas {{ hits }} de cada {{ tries }} veces

game:
  scorepad: Hoja de puntos
  player: Jugador
  winner: Ganador
  winner_solo: Marca a batir
  total: Total
  total_hint: Puntos más bonos
  total_hint_penalties: Puntos, bonos y penalizaciones
  best_total: máx. {{ points }}
  up_to: hasta {{ points }}
  from_to: de {{ least }} a {{ points }}
  column: Columna
  game_row: Partida
  order_down_hint: ↓ De arriba abajo
  order_up_hint: ↑ De abajo arriba
  multiplied: Multiplicado
  multiplied_hint: Cada total, por su factor
  grand_total: Total final
  grand_total_hint: Suma de las columnas
  saved_rolls: Tiradas guardadas
  saved_rolls_hint: Una marca por cada una; táchala al usarla
  subtotal: Subtotal {{ section }}
  section_total: Total {{ section }}
  tier_hint: "{{ points }} con {{ at_least }} o más"
  at_most_hint: "{{ points }} con {{ at_most }} o menos"
  no_zeros_hint: "{{ points }} si no hay ceros"
  joker_hint: "{{ points }} por cada {{ category }} extra"
  spare_turn: Turno libre
  spare_hint: Sin puntos, {{ spare_times }}
  reminder: Tira hasta {{ rolls }} veces y rellena {{ what }}.
  reminder_one_roll: Tira una vez y rellena {{ what }}.
  one_empty_category: una casilla vacía
  one_empty_box: una casilla vacía
  the_next_category: la casilla siguiente
  the_next_round: la casilla de la ronda
  reminder_length: "{{ length }}."
  so_far: Acum.
  so_far_number: Acumulado {{ number }}
  reminder_to_win: Gana el total más alto.
  reminder_to_win_lowest: Gana el total más bajo.
  reminder_second_pad: Si se llena la hoja, sigue en otra.
  rules_code: Reglas {{ code }}
  serial: N.º {{ number }}
  continued: "{{ name }} (continuación)"
  scan_to_check: Escanea el código para comprobar tus puntos.
  rules: Reglas
  fact_players: "{{ players }} jugadores"
  fact_one_player: 1 jugador
  fact_dice: "{{ dice_in_words }}"
  dice_count: "{{ dice }} dados"
  one_die: 1 dado
  dice_with_sides: "{{ dice_in_words }} de {{ sides }} caras"
  fact_turns: "{{ turns }} turnos"
  fact_one_turn: 1 turno
  fact_rounds: "{{ rounds }} rondas"
  fact_one_round: 1 ronda
  fact_target: Se juega a {{ target }}
  fact_rolls: "{{ rolls }} tiradas por turno"
  fact_one_roll: 1 tirada por turno
  each_turn: En cada turno
  step_roll: Tira todos los dados.
  step_roll_one_die: Tira el dado.
  step_keep: Guarda los que quieras y vuelve a tirar el resto, {{ reroll_times }} como mucho. Puedes plantarte antes.
  step_keep_one_die: Plántate o vuelve a tirar, {{ reroll_times }} como mucho.
  step_fill: Rellena una casilla vacía, con un cero si nada encaja. Luego pasa los dados.
  step_fill_solo: Rellena una casilla vacía, con un cero si nada encaja.
  step_fill_what: Rellena {{ what }}, aunque nada encaje. Luego pasa los dados.
  step_fill_what_solo: Rellena {{ what }}, aunque nada encaje.
  faces_rule: Los dados. De menor a mayor, sus caras son {{ faces }}.
  order_down_rule: En orden. Rellena las casillas de arriba abajo, sin saltarte ninguna.
  order_up_rule: En orden. Rellena las casillas de abajo arriba, sin saltarte ninguna.
  columns_rule: Columnas. Tienes {{ count }} columnas, cada una con una casilla por jugada.
  columns_down: En {{ columns }}, ve de arriba abajo sin saltarte casillas.
  columns_up: En {{ columns }}, ve de abajo arriba sin saltarte casillas.
  columns_adding: Al final, suma cada columna.
  columns_adding_bonuses: Al final, suma cada columna con los bonos que haya ganado por sí sola.
  columns_times: Solo entonces multiplica {{ multipliers }}.
  column_by: "{{ column }} por {{ factor }}"
  columns_total: Juntas dan tu total final.
  so_far_rule: Acumulado. Si quieres, apunta lo que llevas junto a los puntos de cada ronda.
  written_rule: "Apunta lo que has conseguido: {{ values }}."
  first_roll_rule: De mano. Algunas jugadas puntúan distinto si te plantas tras la primera tirada. En cuanto vuelves a tirar un dado, puntúan como siempre.
  saved_rolls_rule: Tiradas guardadas. Si te plantas antes, conservas las tiradas que no has usado. Márcalas en la hoja y gasta las que quieras en tus turnos siguientes.
  saved_rolls_not_first: Una tirada guardada nunca cuenta como primera tirada.
  negative_rule: Puntos negativos. Se restan de tu total, así que escribe bien claro el signo menos.
  spare_rule: Turno libre. {{ spare_times }} por partida, después de tirar, puedes marcar el turno libre y no anotar nada. Cuando todo lo demás está lleno has terminado, lo hayas usado o no.
  joker_forced: Comodín. Si todos los dados son iguales y {{ category }} ya está relleno, usa la casilla de ese número. Si también está llena, elige una que no sea de un solo número y puntúala como si los dados encajaran. Si no queda ninguna, anota un cero.
  joker_free: Comodín. Si todos los dados son iguales y {{ category }} ya está relleno, elige cualquier casilla vacía. Si la de ese número también está llena, puntúa como si los dados encajaran.
  joker_not_first: Un comodín nunca cuenta como primera tirada.
  joker_columns: Una jugada solo cuenta como rellena si lo está en todas las columnas.
  joker_bonus_columns: El bono exige más de 0 en cada casilla de {{ category }}, y va en la columna donde se anota la tirada.
  how_to_win_lowest: Gana el total más bajo. Los totales iguales comparten puesto.
  how_to_win_solo_lowest: Suma tu total. Luego intenta bajarlo.
  how_to_win: Gana el total más alto. Los totales iguales comparten puesto.
  how_to_win_solo: Suma tu total. Luego intenta superarlo.
  categories: Jugadas
  other_categories: Otras categorías
  scoring: Puntuación
  chart: Qué puntúa
  example: Ejemplo
  best: Mejor
  section_scores: tus casillas de «{{ section }}»
  all_scores: todas tus casillas
  bonus_rule: "{{ points }} si {{ members }} suman {{ at_least }} o más."
  bonus_rule_one: "{{ points }} si anotas {{ at_least }} o más en {{ members }}."
  bonus_tier: "{{ points }} con {{ at_least }} o más"
  bonus_higher: Pasa a ser {{ tiers }}.
  at_most_rule: "{{ points }} si {{ members }} suman {{ at_most }} o menos."
  at_most_rule_one: "{{ points }} si anotas {{ at_most }} o menos en {{ members }}."
  no_zeros_rule: "{{ points }} si no hay ningún 0 entre {{ members }}."
  no_zeros_rule_one: "{{ points }} si no anotas un 0 en {{ members }}."
  joker_bonus_rule: "{{ points }} cada vez que vuelvas a sacar todos iguales, si {{ category }} ya tiene más de 0."
  house_rules: Reglas de la casa
  tips: Consejos
  checking_card: Guía de revisión
  legal_values: Valores posibles
  check_values: Compara cada puntuación con los valores posibles de abajo.
  check_sums: Vuelve a sumarlo todo.
  check_so_far: Si una ronda solo tiene el acumulado, réstale el de arriba.
  check_multipliers: Comprueba que se multiplicó el total de cada columna.
  check_code: Comprueba que el código de reglas de la hoja es {{ code }}.
  check_caveat: Que un número sea posible no prueba que haya salido.
  sign_title: Juega aquí a {{ name }}
  sign_dice: Pide aquí dados y una hoja de puntos.
  sign_playbooks: Aquí también hay guías de juego.
  how_to_play: Cómo se juega
  standings: Posiciones
  best_scores: Mejores puntuaciones
  game_number: Partida {{ number }}
  round_number: Ronda {{ number }}
  table_number: Mesa {{ number }}
  champion: Campeón
  champions: Campeones
  champion_open: Lo mejor hasta ahora. El resultado no es definitivo.
  no_venue: Sin local
  still_open: Sin decidir
  champion_total: "{{ points }}, el mejor total del día"
  champion_sum: "{{ points }}, la mejor suma de totales"
  champion_wins: "Más partidas ganadas: {{ count }}"
  total_at_least: al menos {{ points }}
  total_at_most: como máximo {{ points }}
  tied_cards: Empate de {{ count }} resultados
  tied_players: Empate de {{ count }} jugadores
  players_by_total: Jugadores, por suma de totales
  players_by_wins: Jugadores, por partidas ganadas
  best_by_venue: Lo mejor de cada local
  game_winners: Ganadores de las partidas
  and_more: y {{ count }} más
  players: Jugadores
  games: Partidas
  wins_count: Ganadas
  corrected: corregido
  unranked: sin clasificar
  entry_sheet: Registro de {{ name }}
  entry_cards: Hojas
  entry_unlisted: No está en la lista
  entry_expected: "Déjalo solo si la hoja lo dice. Se esperaba: {{ values }}"

event:
  playbook: Guía de juego
  welcome: Bienvenida
  when: Cuándo
  where: Dónde
  contents: Índice
  get_dice: Dónde conseguir dados
  get_dice_text: "Pide dados y una hoja de puntos en:"
  get_playbook: Dónde conseguir la guía
  get_playbook_text: "Pide una guía de juego en:"
  game_scorepad: Hoja de puntos de {{ game }}
  extra_scorepad: Hoja extra de {{ game }}
  extra_scorepads: Hojas extra de {{ game }}
  extra_scorepads_of_all: Hojas extra
  on_pages: En las páginas {{ pages }}
  venues: Adónde ir
  answer_key: Soluciones
  organizer_only: Solo para la organización. No lo repartas.
  notes_page: Notas
  answers: Respuestas
  thanks: ¡Gracias por jugar!
  belongs_to: Esta guía es de
  scan_for_checker: Escanea para comprobar tus puntos
  playbooks_here: Consigue aquí tu guía
  playbooks_ask: Pide aquí una guía de juego.
  puzzle_code: Enigma {{ code }}
  clue_signs: Carteles de las paradas
  sign_says: "En el cartel: {{ text }}"
  secret: El secreto
  hunt_secret_how: Copia aquí cada letra numerada.
  cipher_how: Cada número es una letra. Los carteles de las paradas te dicen cuál.
  cipher_stops: Dónde está la clave
  search_how: Las palabras van en horizontal y en vertical.
  search_how_hard: Las palabras van en horizontal, en vertical y en diagonal, y algunas al revés.
  search_secret_how: Lee las letras que sobran, fila por fila.
  stamps_how: Pide un sello o una firma en cada parada.
  callout_note: Nota
  callout_tip: Consejo
  callout_important: Importante
  callout_warning: Aviso
  callout_caution: Cuidado

web:
  check: Revisar
  play: Jugar
  needs_script: Para revisar y jugar hace falta JavaScript. Abre este archivo en un navegador.
  storage_blocked: "Este navegador no guarda nada: si recargas, pierdes tus hojas. Expórtalas antes de salir."
  storage_unreadable: Lo guardado aquí está dañado o es de una página más nueva. No se toca, y no se guarda nada nuevo hasta que elijas Borrar todo en Posiciones.
  cancel: Cancelar
  close: Cerrar
  save: Guardar
  undo: Deshacer
  undone: "Deshecho: {{ what }}"
  not_found: No hay ninguna página en esta dirección.
  go_to_site: Ir al verificador de puntos
  offline_saving: Preparando…
  offline_ready: ✓ Funciona sin red
  offline_failed: Necesita conexión
  update_waits: Nueva versión
  update_ready: Hay una versión nueva. Tus partidas se conservan.
  update_after_pad: Hay una versión nueva. Para actualizar, termina antes la partida en Revisar.
  update: Actualizar
  earlier_games: Partidas con las reglas anteriores {{ theirs }}
  earlier_rules: Estas son reglas anteriores.
  current_rules: Reglas actuales
  protect: Proteger las partidas
  protect_why: Un navegador con poco espacio puede borrar las partidas guardadas. Esto le pide que las conserve, y quizá te pregunte.
  protected: El navegador las conservará.
  not_protected: El navegador no promete nada. Exporta al final del día.
  check_prompt: Toca una casilla y copia cada hoja tal como está. Las sumas vacías se calculan solas.
  unnamed: Jugador {{ number }}
  name_prompt: Nombre
  name_of: Nombre del jugador {{ number }}
  add_player: Otro jugador
  remove: Quitar
  remove_player: Quitar a {{ player }}
  ask_remove: ¿Quitar a {{ player }} y sus puntos?
  next: Seguir
  erase: Borrar
  other_number: Otro número
  change_sign: Poner o quitar el signo menos
  done: Listo
  findings: "Errores: {{ count }}"
  found_impossible: "{{ row }} no puede ser {{ written }}. Solo puede ser {{ values }}."
  found_blank: "{{ row }} está en blanco. Puede ser {{ values }}."
  found_unknown: "Aún no se conoce {{ row }}. Escribe lo que dice la hoja, o borra el signo de interrogación."
  found_difference: Según el acumulado, {{ row }} da {{ written }}. Solo puede ser {{ values }}.
  found_zero: "{{ row }} está en blanco. El total muestra que era un cero."
  found_sum: "{{ row }} debería ser {{ due }}, no {{ written }}."
  found_bonus: "{{ row }} debería ser {{ due }}, no {{ written }}: sus casillas suman {{ reached }}."
  found_zeroed: "{{ row }} debe ser {{ due }}, no {{ written }}: hay un 0 en {{ category }}."
  found_no_zeros: "{{ row }} debe ser {{ due }}, no {{ written }}: ninguna de sus casillas es 0."
  found_unearned: "{{ row }} debería ser 0, no {{ written }}: exige puntos en {{ category }}."
  found_unearned_columns: "{{ row }} debería ser 0, no {{ written }}: exige puntos en {{ category }} en todas las columnas."
  wins: Gana {{ names }} con {{ total }}.
  tie: "{{ names }} empatan con {{ total }}."
  total_at_least: al menos {{ points }}
  total_at_most: como mucho {{ points }}
  winner_changed: "Eso cambia el ganador: en el papel figura {{ names }}."
  ahead: "Por ahora, en cabeza: {{ names }}, con {{ total }}."
  still_to_enter: "Falta por anotar: {{ names }}."
  winner_open: "Aún no hay ganador: no se puede clasificar a {{ names }}."
  winner_unsettled: No hay ganador hasta aclarar {{ row }} de {{ names }}.
  ask_about: Pregunta a {{ player }} qué anotó en {{ rows }}.
  ask_for_card: Pregunta a {{ player }} qué anotó en cada casilla.
  finish_game: Terminar partida
  game_saved: Partida {{ number }} ({{ details }}) guardada.
  perfect: "{{ player }} tiene lo máximo en todas las casillas. Mira la hoja otra vez."
  ask_rising: Estas rondas van subiendo. ¿Son acumulados?
  are_so_far: Sí, acumulados
  are_points: No, puntos de cada ronda
  ending_open: Aún no hay ganador.
  target_missed: Nadie llegó a {{ goal }}. Quizá falten rondas.
  played_on: Se llegó a {{ goal }} en la ronda {{ number }}, pero hay puntos de {{ names }} tras el último turno.
  stops_early: La hoja de {{ player }} acaba en la ronda {{ number }}, antes del final de la partida.
  ask_ending: ¿Así terminó la partida?
  accept_ending: Sí, clasificarla tal cual
  leave_open: Guardar sin decidir el ganador
  ask_unfinished: ¿Guardar con casillas vacías? Esa hoja no se clasifica.
  empty_boxes: "Casillas vacías de {{ player }}: {{ count }}"
  save_anyway: Guardar así
  ask_day: ¿Esta partida va con las del {{ day }}?
  ask_day_why: Cada día tiene su propio campeón.
  of_that_day: Sí, {{ day }}
  of_today: No, es de hoy
  no_scores: No hay puntos de {{ names }}.
  no_scores_why: Si alguien se queda sin puntos, el ganador queda sin decidir.
  leave_out: "Quitar: no jugó"
  keep_unranked: "Dejar: faltan sus puntos"
  twins: Dos hojas se llaman {{ player }}. Añade una inicial para distinguirlas.
  wipe: Empezar de nuevo
  ask_wipe: ¿Borrar los puntos de esta hoja?
  correcting: Corrigiendo la partida {{ number }} ({{ details }})
  roll_worth: ¿Cuánto vale esta tirada?
  tap_dice: Toca cada dado que salió.
  worth_plain: Puntos
  worth_first_roll: De mano
  worth_joker: Como comodín
  worth_joker_when: Puede ser comodín cuando {{ category }} esté relleno. En Reglas se dice dónde va.
  worth_joker_bonus: Da {{ points }} extra, salvo que {{ category }} tenga un cero.
  read_photo: Leer una foto
  reading_photo: "Leyendo las fotos: faltan {{ count }}…"
  reading_last: Leyendo la foto…
  too_many_photos: Elige como mucho {{ most }} fotos a la vez.
  photo_unopened: Este navegador no puede abrir este archivo como imagen. Elige un JPEG o un PNG.
  photo_no_grid: No se encontró ninguna tabla en esta foto.
  photo_dark: Esta foto es demasiado oscura.
  photo_cut_off: Parte de la tabla está cortada o tapada. Deben verse sus cuatro lados.
  photo_other_rows: Esta no es una hoja de Scorepad para {{ name }}. Sus filas son distintas.
  photo_few_rows: "Filas en esta tabla: {{ rows }}. En {{ name }}: {{ wanted }}. Es de otro juego, salvo que siga en otra página."
  photo_small: Las casillas son demasiado pequeñas. Acércate hasta que la hoja llene la foto.
  photo_blank: La hoja recuadrada parece vacía.
  photo_another_grid: En esta foto hay algo más que parece una hoja y no se ha leído.
  photo_slow: Esta foto tardaba demasiado en leerse.
  photo_failed: No se pudo leer esta foto.
  photo_gone: El navegador ya no tiene esta foto. Vuelve a elegirla.
  photo_not_stored: >-
    Este navegador no pudo guardar las fotos. Revísalas antes de cerrar o recargar esta página.
  tap_other_corners: Si hay otra hoja, toca las cuatro esquinas de su tabla.
  add_missed_pad: Añadir una hoja sin recuadro
  no_other_pad: No hay otra hoja
  tap_corners: Si se ve toda la tabla, toca sus cuatro esquinas. Puedes arrastrarlas.
  read_corners: Leer entre estas esquinas
  tapped_unclear: "La tabla no se ve bien en esta foto: hay que mirar cada casilla."
  may_be_mirrored: Puede que la foto esté en espejo, así que hay que mirar cada casilla. Si la letra sale al revés, descarta esta hoja y escríbela a mano.
  tapped_other_rows: Las filas de esta tabla no son las de {{ name }}. Puede ser de otro juego.
  the_photo: Tu foto
  camera: Cámara
  another_photo: Usar otra foto
  next_page: Añadir su página siguiente
  next_photo_continues: Sigue en la próxima foto
  type_instead: Saltarla y escribirla
  pad_of_photo: "{{ file }}, hoja {{ number }}"
  from_photo: Partida {{ number }}, de {{ file }}
  review_prompt: Compara los números con lo escrito a mano y pon los nombres.
  ask_same_rules: ¿Dice la hoja {{ code }}?
  the_footer: El pie de la hoja, con su código de reglas
  as_written: Tal como está en la hoja
  needs_a_look: "{{ box }}, por revisar"
  see_marked: "Ver las marcadas: {{ count }}"
  all_as_written: Sí, todo coincide
  ok: Aceptar
  back: Atrás
  is_blank: Nada
  card_skipped: Se omite al jugador {{ number }} de la hoja.
  ask_again: "{{ title }} tiene los mismos puntos. ¿Guardar también esta hoja?"
  later: Luego
  go_on: Continuar
  drop: Descartar
  ask_drop: ¿Descartar lo pendiente ({{ count }})?
  drop_pad: Descartar esta hoja
  pad_dropped: Hoja descartada. Deshacer la recupera.
  games_waiting: "Partidas por revisar: {{ count }}"
  other_games: Otros juegos, cada uno con su exportación
  no_games: Aquí aparecen las partidas que termines.
  next_game: Otra partida
  day: Día
  all_days: Todos los días juntos
  no_date: Partidas anteriores
  phone_number: Teléfono {{ number }}
  best_on_screen: Mejor en pantalla
  unfinished: "La partida {{ number }} está escrita pero sin terminar: no cuenta ni se exporta."
  mean: Media
  on_screen: Jugada en pantalla.
  correct: Corregir
  delete: Eliminar
  ask_delete: ¿Eliminar la partida {{ number }} ({{ details }})?
  game_deleted: Partida {{ number }} ({{ details }}) eliminada. Deshacer la recupera.
  pick_venue: Indicar el local de este teléfono
  venue_is: "Local: {{ venue }}"
  ask_venue: ¿Dónde está este teléfono?
  venue_note: El local vale para todas las partidas que se anoten en él.
  export: Exportar
  download: Descargar
  export_without: Exportar sin ella
  import: Importar
  not_sent: No se envió nada. Descargar guarda el archivo en este teléfono.
  import_done: "Añadidas: {{ added }}. Cambiadas: {{ changed }}. Eliminadas: {{ removed }}."
  import_same: No hay nada nuevo en ese archivo.
  games_added: "Añadidas:"
  games_changed: "Cambiadas:"
  games_removed: "Eliminadas:"
  is_deleted: Se eliminó.
  ask_which: "{{ title }} se cambió aquí y en el otro teléfono. ¿Cuál es la correcta?"
  on_this_phone: En este teléfono
  in_file: En el archivo
  keep_ours: La de este teléfono
  take_theirs: La del archivo
  ask_restore: Este archivo tiene partidas que se quitaron aquí con Borrar todo. ¿Recuperarlas?
  restore: Recuperarlas
  stay_cleared: Dejarlas fuera
  import_failed: No se importó {{ file }}. Nada ha cambiado.
  import_other_file: No se exportó desde esta página. Elige el archivo que creó Exportar.
  import_resaved: Otro programa lo ha cambiado. Expórtalo otra vez y envíalo tal cual.
  import_other_rules: Tiene el código de reglas {{ theirs }}, y esta página tiene {{ ours }}.
  import_no_heading: Le falta el encabezado «{{ heading }}». Usa la misma página en ambos teléfonos.
  import_damaged: La línea {{ line }} está cortada o cambiada. Expórtalo otra vez.
  import_empty: No contiene partidas. Termínalas en el otro teléfono y vuelve a exportar.
  import_too_large: Supera el límite de {{ megabytes }} MB. Elige el archivo que creó Exportar.
  clear: Borrar todo
  ask_clear: ¿Borrar todas las partidas y hojas de {{ name }} guardadas en este navegador?
  clear_travels: El teléfono que importe tu próxima exportación también perderá las partidas anotadas aquí.
  cannot_play: Estos puntos no dependen de una sola tirada, así que se juega con dados de verdad, no aquí.
  cannot_read: Los números de esta hoja son demasiado largos para leerlos en una foto.
  who_plays: ¿Quién juega?
  not_enforced: Aquí no se aplican las reglas de la casa. Eso queda en tus manos.
  start: Empezar partida
  turn_of: "{{ player }}, turno {{ turn }} de {{ turns }}"
  last_turn: Último turno
  last_box: Última casilla
  roll: Tirar
  rolls_left: "{{ count }} más"
  rolls_left_and_saved: "{{ count }} + {{ saved }} extra"
  rolls_saved: "Tiradas guardadas: {{ count }}; en total, {{ total }}."
  rolls_spent: "Tiradas guardadas que se usaron: {{ count }}. Restantes: {{ total }}."
  spend_or_score: Elige una jugada o gasta una tirada guardada.
  rolled: Ha salido {{ dice_shown }}.
  die: "Dado {{ number }}: {{ face }}"
  kept: fijo
  roll_to_start: Tira para empezar.
  hold_or_score: Toca los dados que guardas y tira, o elige una jugada.
  must_score: No quedan tiradas. Elige una jugada.
  joker_rolled: ¡Comodín! Elige una de las jugadas que se muestran.
  joker_own: ¡Comodín! Debe ir en {{ row }}, que está libre.
  joker_lower: ¡Comodín! La casilla {{ row }} está llena, así que los demás números se cierran.
  joker_zero: ¡Comodín! Solo quedan otros números, así que vale cero.
  joker_bonus_won: Ganas {{ points }} extra.
  joker_unpaid: Sin extra, porque {{ category }} tiene un cero.
  score_in: Anotar {{ score }} en {{ row }}
  use: Usar
  progress: "{{ reached }}/{{ needed }}"
  took: "{{ player }} anotó {{ score }} en {{ row }}."
  took_spare: "{{ player }} usó un turno libre."
  bonus_lost: "{{ row }}: {{ points }} para {{ player }}."
  bonus_won: "{{ row }}: ¡{{ points }} más para {{ player }}!"
  keys: "Teclas: R tira, 1 guarda el primer dado, 2 el segundo, etc., U deshace y Tab lleva a las jugadas."
  kept_in_standings: Esta partida se guarda en Posiciones.
  rematch: Revancha
  new_game: Nueva partida
  ask_quit: ¿Dejar esta partida y empezar otra?
