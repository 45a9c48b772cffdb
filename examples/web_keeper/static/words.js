// The words on the app's own buttons and labels. Sentences about the game come from the library.

const preferred = localStorage.language ?? navigator.language;
export let language = preferred.startsWith("it") ? "it" : "en";

export function chooseLanguage(chosen) {
  language = localStorage.language = chosen;
  dispatchEvent(new Event("languagechosen"));
}

/** English words in the language of the page, with each {placeholder} filled in. */
export function t(english, values = {}) {
  const words = language === "it" ? ITALIAN[english] : english;
  return words.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

const ITALIAN = {
  // Everywhere
  "Back": "Indietro",
  "Close": "Chiudi",
  "Games": "Partite",
  "How to play": "Come si gioca",
  "No connection to the server.": "Il server non risponde.",
  "Save": "Salva",
  "Season": "Stagione",
  "The server could not do that.": "Il server non è riuscito a farlo.",
  "This game is not here.": "Questa partita non c'è.",
  "Try again": "Riprova",

  // The list of games, and a new one
  "Date": "Data",
  "Earlier games": "Partite precedenti",
  "Game {id}": "Partita {id}",
  "Games started on any phone appear here.":
    "Qui compaiono le partite iniziate da qualsiasi telefono.",
  "In play": "In corso",
  "Name": "Nome",
  "New game": "Nuova partita",
  "Optional": "Facoltativo",
  "Past games": "Partite concluse",
  "Players, in seat order": "Giocatori, in ordine di posto",
  "Remove": "Togli",
  "Start the game": "Inizia la partita",
  "Title": "Titolo",

  // House rules
  "Add a round": "Aggiungi un round",
  "Back to the standard rules": "Torna alle regole standard",
  "House rules": "Regole della casa",
  "Remove this round": "Togli questo round",
  "Rules that change no score": "Regole che non cambiano i punti",
  "Sizes of the sets": "Carte di ogni set",

  // A game
  "{count} left": "rimasti: {count}",
  "Buy": "Compra",
  "Correct round {round}": "Correggi il round {round}",
  "Dealer": "Mazziere",
  "Dismiss": "Nascondi",
  "Enter the scores": "Segna i punti",
  "Finish as blocked": "Concludi come bloccato",
  "Finish the round": "Concludi il round",
  "In this round:": "In questo round:",
  "Join the rematch": "Vai alla rivincita",
  "Leader": "In testa",
  "Left": "Non gioca più",
  "Menu": "Menu",
  "Players": "Giocatori",
  "Redo": "Ripristina",
  "Rematch": "Rivincita",
  "Round": "Round",
  "Round {round}": "Round {round}",
  "Round {round} of {rounds}": "Round {round} di {rounds}",
  "Score": "Punti",
  "Score sheet": "Segnapunti",
  "Standings": "Classifica",
  "Tap a score or a round to correct it.": "Tocca un punteggio o un round per correggerlo.",
  "Total": "Totale",
  "Undo": "Annulla",

  // The keys for a score
  "Cards": "Carte",
  "Clear": "Cancella",
  "Erase": "Cancella l'ultimo",
  "Points": "Punti",
  "Went out": "Ha chiuso",

  // Changes to a game
  "Add": "Aggiungi",
  "Add a player": "Aggiungi un giocatore",
  "Adjust the total": "Rettifica il totale",
  "Adjustment": "Rettifica",
  "Automatic": "Automatico",
  "Blocked round": "Round bloccato",
  "Buys": "Acquisti",
  "Change seats": "Cambia i posti",
  "Delete the game": "Elimina la partita",
  "End the game now": "Concludi la partita adesso",
  "History": "Cronologia",
  "It will be deleted for everyone. This cannot be undone.":
    "Sarà eliminata per tutti. Non si può annullare.",
  "Leave the table": "Lascia il tavolo",
  "Make dealer": "Scegli come mazziere",
  "Move {name} down": "Sposta {name} in giù",
  "Move {name} up": "Sposta {name} in su",
  "New name": "Nuovo nome",
  "Nothing yet.": "Ancora niente.",
  "Reason (optional)": "Motivo (facoltativo)",
  "Remove: added by mistake": "Togli: è qui per errore",
  "Rename": "Rinomina",
  "Reopen the last round": "Riapri l'ultimo round",
  "Return to the table": "Torna al tavolo",
  "Sits after": "Siede dopo",
  "Starting total": "Totale di partenza",
  "Take back a buy": "Annulla un acquisto",
  "Take off": "Togli",
  "Title and date": "Titolo e data",

  // Sharing, and the season
  "Against": "Contro",
  "Chart": "Grafico",
  "Copied": "Copiato",
  "Copy": "Copia",
  "Games added: {count}": "Partite aggiunte: {count}",
  "Head to head": "Testa a testa",
  "Message": "Messaggio",
  "Player": "Giocatore",
  "Records": "Record",
  "Rename or merge a player": "Rinomina o unisci giocatori",
  "Restore a backup": "Ripristina un backup",
  "Save a backup": "Salva un backup",
  "Send": "Invia",
  "Share": "Condividi",
  "Share and back up": "Condivisione e backup",
  "Spreadsheet": "Foglio Excel",
  "To merge two players, give one the other's name. This cannot be undone.":
    "Per unire due giocatori, dai a uno il nome dell'altro. Non si può annullare.",
};
