format: 1
name: Ten Thousand
tagline: Bank your points, or risk them on one more roll.
intro: This is a folk game, also called Farkle, and every table plays it a little differently. These are common choices.
players: 2+
dice: 6

# Which dice may be kept is beyond what a ruleset can say, so each turn's points are `written`.
# The game is printed and checked, but not played on a screen or solved.
rounds: 20
target: 10000
zero_words: [Farkle, Zilch, Bust]
categories:
  - name: Points
    written: {from: 50, to: 20000, step: 50}
    text: Write what you banked, or 0 if you lost it.

steps:
  - Roll all {{ dice }} dice.
  - Keep at least one that scores, and set it aside. If none scores, you lose this turn’s points.
  - Bank your points and pass the dice on, or roll the rest again. Once all have scored, you may roll them all again.
  - Finish when someone reaches {{ target }}. Everyone else then has one last turn.

chart:
  - {text: Each 1, dice: [1], points: 100}
  - {text: Each 5, dice: [5], points: 50}
  - {text: Three 1s, dice: [1, 1, 1], points: 1000}
  - {text: Three 2s, dice: [2, 2, 2], points: 200}
  - {text: Three 3s, dice: [3, 3, 3], points: 300}
  - {text: Three 4s, dice: [4, 4, 4], points: 400}
  - {text: Three 5s, dice: [5, 5, 5], points: 500}
  - {text: Three 6s, dice: [6, 6, 6], points: 600}
  - {text: One of each, dice: [1, 2, 3, 4, 5, 6], points: 1500}
  - {text: Three pairs, dice: [2, 2, 3, 3, 6, 6], points: 1500}

notes:
  - Only dice from one roll score together.
  - The first turn that you bank must be worth at least 500.

translations:
  # Model-written, and not yet read by a native speaker.
  es:
    name: Diez Mil
    tagline: Plántate, o arriesga tus puntos en otra tirada.
    intro: Es un juego popular, también llamado Farkle, y cada mesa lo juega a su manera. Estas son reglas habituales.
    names: {Points: Puntos}
    categories:
      Points: {text: "Apunta con cuánto te plantaste, o 0 si lo perdiste."}
    steps:
      - Tira los {{ dice }} dados.
      - Aparta al menos uno que puntúe. Si ninguno puntúa, pierdes los puntos de este turno.
      - Plántate y pasa los dados, o vuelve a tirar el resto. Si todos han puntuado, puedes tirarlos todos otra vez.
      - Terminen cuando alguien llegue a {{ target }}. Los demás tienen entonces un último turno.
    chart:
      [Cada 1, Cada 5, Tres unos, Tres doses, Tres treses, Tres cuatros, Tres cincos, Tres seises, Escalera, Tres parejas]
    notes:
      - Solo se combinan dados de una misma tirada.
      - La primera vez solo puedes plantarte con 500 o más.
  de:
    name: Zehntausend
    tagline: Sichere deine Punkte, oder riskiere noch einen Wurf.
    intro: Dieses alte Spiel heißt auch Farkle, und jeder Tisch spielt es etwas anders. Dies sind übliche Regeln.
    names: {Points: Punkte}
    categories:
      Points: {text: "Trage ein, was du gesichert hast, sonst 0."}
    steps:
      - Würfle mit allen {{ dice }} Würfeln.
      - Lege mindestens einen beiseite, der zählt. Zählt keiner, verlierst du die Punkte dieses Zugs.
      - Sichere deine Punkte und gib weiter, oder wirf den Rest neu. Haben alle gezählt, darfst du wieder alle werfen.
      - Schluss ist, wenn jemand {{ target }} erreicht. Alle anderen haben dann noch einen Zug.
    chart:
      [Jede 1, Jede 5, Drei Einsen, Drei Zweien, Drei Dreien, Drei Vieren, Drei Fünfen, Drei Sechsen, Straße, Drei Paare]
    notes:
      - Nur Würfel aus einem Wurf zählen zusammen.
      - Beim ersten Mal darfst du erst ab 500 sichern.
  fr:
    name: Dix Mille
    tagline: Encaissez vos points, ou risquez un lancer de plus.
    intro: Ce jeu populaire, aussi appelé Farkle, varie d’une table à l’autre. Voici des règles courantes.
    names: {Points: Points}
    categories:
      Points: {text: "Notez ce que vous encaissez, sinon 0."}
    steps:
      - Lancez les {{ dice }} dés.
      - Écartez au moins un dé qui rapporte. Si aucun ne rapporte, vous perdez les points de ce tour.
      - Encaissez et passez les dés, ou relancez les autres. Si tous ont rapporté, vous pouvez tous les relancer.
      - Arrêtez quand quelqu’un atteint {{ target }}. Les autres jouent alors un dernier tour.
    chart:
      [Chaque as, Chaque 5, Trois as, Trois 2, Trois 3, Trois 4, Trois 5, Trois 6, Suite, Trois paires]
    notes:
      - Seuls les dés d’un même lancer se combinent.
      - La première fois, il faut au moins 500 pour encaisser.
