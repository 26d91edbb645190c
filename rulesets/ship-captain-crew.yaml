format: 1
name: Ship, Captain, Crew
tagline: Find a ship and its people, then load the cargo.
intro: >-
  This is a folk game, and every table plays it a little differently. These are common choices.
  It has no fixed length, so {{ rounds }} rounds is ours.
players: 2+
dice: 5
rolls: 3

# Dice are kept in a set order, which is beyond what a ruleset can say, so the cargo is `written`.
# The game is printed and checked, but not played on a screen or solved.
rounds: 5
categories:
  - name: Cargo
    written: {from: 2, to: 12}
    text: With a ship, a captain and a crew, add the other two dice. Without all three, write 0.
    hint: 2 to 12, or 0

steps:
  - Roll all {{ dice }} dice. You have {{ rolls }} rolls.
  - Keep a 6 (the ship), then a 5 (the captain), then a 4 (the crew), in that order. One roll may bring several.
  - Load the other two dice as cargo, once you have all three. You may reroll the cargo with any rolls that are left.

chart:
  - {text: The best cargo, dice: [6, 5, 4, 6, 6], points: 12}
  - {text: A cargo of 5 and 2, dice: [6, 5, 4, 5, 2], points: 7}
  - {text: No crew, dice: [6, 5, 6, 3, 2], points: 0}

translations:
  # Model-written, and not yet read by a native speaker.
  es:
    name: Barco, Capitán y Tripulación
    tagline: Consigue un barco y su gente, y luego cárgalo.
    intro: Es un juego popular, y cada mesa lo juega a su manera. No tiene duración fija; las {{ rounds }} rondas son cosa nuestra.
    names: {Cargo: Carga}
    categories:
      Cargo: {text: "Con barco, capitán y tripulación, suma los otros dos dados. Si falta alguno, apunta 0.", hint: "De 2 a 12, o 0"}
    steps:
      - Tira los {{ dice }} dados. Tienes {{ rolls }} tiradas.
      - Guarda un 6 (el barco), luego un 5 (el capitán) y luego un 4 (la tripulación), en ese orden. Pueden salir varios a la vez.
      - Carga los otros dos dados cuando tengas los tres. Puedes repetir la carga con las tiradas que te queden.
    chart: [La mejor carga, Una carga de 5 y 2, Sin tripulación]
  de:
    name: Schiff, Kapitän, Mannschaft
    tagline: Finde ein Schiff samt Besatzung, dann lade die Fracht.
    intro: Jeder Tisch spielt dieses alte Spiel etwas anders. Es hat keine feste Länge; die {{ rounds }} Runden sind unsere Wahl.
    names: {Cargo: Fracht}
    categories:
      Cargo: {text: "Mit Schiff, Kapitän und Mannschaft zählen die beiden anderen Würfel. Sonst trägst du 0 ein.", hint: 2 bis 12 oder 0}
    steps:
      - Würfle mit allen {{ dice }} Würfeln. Du hast {{ rolls }} Würfe.
      - Behalte eine 6 (Schiff), dann eine 5 (Kapitän), dann eine 4 (Mannschaft), in dieser Reihenfolge. Ein Wurf kann mehrere bringen.
      - Lade die beiden anderen Würfel als Fracht, sobald du alle drei hast. Mit übrigen Würfen darfst du sie neu werfen.
    chart: [Die beste Fracht, Eine Fracht aus 5 und 2, Keine Mannschaft]
  fr:
    name: Navire, Capitaine, Équipage
    tagline: Trouvez un navire et ses marins, puis chargez-le.
    intro: Ce jeu populaire varie d’une table à l’autre. Il n’a pas de durée fixe ; les {{ rounds }} manches sont notre choix.
    names: {Cargo: Cargaison}
    categories:
      Cargo: {text: "Avec navire, capitaine et équipage, additionnez les deux autres dés. Sinon, notez 0.", hint: "De 2 à 12, ou 0"}
    steps:
      - Lancez les {{ dice }} dés. Vous avez {{ rolls }} lancers.
      - Gardez un 6 (le navire), puis un 5 (le capitaine), puis un 4 (l’équipage), dans cet ordre. Un lancer peut en donner plusieurs.
      - Chargez les deux autres dés une fois les trois réunis. Vous pouvez les relancer avec les lancers qui restent.
    chart: [La meilleure cargaison, Une cargaison de 5 et 2, Pas d’équipage]
