// The words on the app's own buttons and labels. Sentences about the game come from the library.

const preferred = localStorage.language ?? navigator.language;
export let language = preferred.startsWith("it") ? "it" : "en";

export function chooseLanguage(chosen) {
  language = chosen;
  localStorage.language = chosen;
  dispatchEvent(new Event("languagechosen"));
}

/** English words in the language of the page, with each {placeholder} filled in. */
export function t(english, values = {}) {
  const words = language === "it" ? (ITALIAN[english] ?? english) : english;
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

  // The link, and what is refused
  "A page of another site cannot use the score keeper.":
    "Una pagina di un altro sito non può usare il segnapunti.",
  "Buys left for {player}": "Acquisti rimasti a {player}",
  "Buys of {player}": "Acquisti di {player}",
  "Changed on another phone. {label}: {value}.":
    "C'è una modifica da un altro telefono. {label}: {value}.",
  "Correction": "Correzione",
  "Fill in the empty box.": "Compila la casella vuota.",
  "Last action": "Ultima azione",
  "no": "no",
  "No connection": "Nessuna connessione",
  "No connection. Waiting: {count}": "Non connesso. In attesa: {count}",
  "none": "niente",
  "Not done: {change}": "Non eseguito: {change}",
  "Points of {player}": "Punti di {player}",
  "Open that game": "Apri quella partita",
  "Replace": "Sostituisci",
  "Replace it?": "Vuoi sostituirlo?",
  "Scores entered": "Punteggi già segnati",
  "Seats": "Posti",
  "The buy of {player} is already on its way, and counts once.":
    "L'acquisto di {player} è già in invio e conta una volta sola.",
  "This date is not valid.": "Questa data non è valida.",
  "This is too large. Nothing was changed.": "È troppo grande. Non è stato modificato nulla.",
  "This phone needs the table key. Open the address that has it.":
    "A questo telefono serve la chiave del tavolo. Apri l'indirizzo che la contiene.",
  "Waiting for the server…": "Attendo il server…",
  "Waiting to send: {count}": "In attesa di invio: {count}",
  "waiting…": "in attesa…",
  "yes": "sì",
  "“{text}” will not do: type a whole number.": "«{text}» non va bene: scrivi un numero intero.",

  // Inviting a phone
  "A phone on this network that opens this address can see and change every game.":
    "Un telefono di questa rete che apre questo indirizzo può vedere e modificare ogni partita.",
  "Address": "Indirizzo",
  "Invite a phone": "Invita un telefono",
  "Only this computer can reach the server. For phones, restart it with --host 0.0.0.0":
    "Solo questo computer raggiunge il server. Per i telefoni, riavvialo con --host 0.0.0.0",
  "Or else: {address}": "Oppure: {address}",

  // The list of games, and a new one
  "Date": "Data",
  "Earlier games": "Partite precedenti",
  "Game {number}": "Partita {number}",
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
  "{player} joined in round {round}: {points}": "{player} entra nel round {round}: {points}",
  "{player}, round {round}: {points}": "{player}, round {round}: {points}",
  "{player}, round {round}: {points} ({reason})": "{player}, round {round}: {points} ({reason})",
  "Bazonga penalties": "Penalità per il Bazonga",
  "Buy": "Compra",
  "Correct round {round}": "Correggi il round {round}",
  "Dealer": "Mazziere",
  "Dismiss": "Nascondi",
  "Enter the scores": "Segna i punti",
  "Extras of the house rules": "Extra delle regole della casa",
  "Finish as blocked": "Concludi come bloccato",
  "Finish the round": "Concludi il round",
  "In this round:": "In questo round:",
  "Join the rematch": "Vai alla rivincita",
  "Leader": "In testa",
  "Left": "Ha lasciato",
  "Menu": "Menu",
  "Players": "Giocatori",
  "Redo": "Ripristina",
  "Rematch": "Rivincita",
  "Round": "Round",
  "Round {round}": "Round {round}",
  "Round {round} of {rounds}": "Round {round} di {rounds}",
  "Score": "Punti",
  "Score sheet": "Segnapunti",
  "See the rematch": "Vedi la rivincita",
  "Standings": "Classifica",
  "Starting totals and adjustments": "Totali di partenza e rettifiche",
  "Tap a score or a round to correct it.": "Tocca un punteggio o un round per correggerlo.",
  "Total": "Totale",
  "Undo": "Annulla",
  "Undone: {action}": "Annullato: {action}",

  // The keys for a score
  "Cards": "Carte",
  "Clear": "Cancella",
  "Erase": "Cancella l'ultimo",
  "Give the score first, or tap “Went out”.": "Prima segna i punti, oppure tocca «Ha chiuso».",
  "Points": "Punti",
  "To change who went out, tap “Whole round”.":
    "Per cambiare chi ha chiuso, tocca «Tutto il round».",
  "Went out": "Ha chiuso",
  "Whole round": "Tutto il round",

  // Changes to a game
  "Add": "Aggiungi",
  "Add a player": "Aggiungi un giocatore",
  "Adjust the total": "Rettifica il totale",
  "Adjustment": "Rettifica",
  "Blocked round": "Round bloccato",
  "Buys": "Acquisti",
  "Change seats": "Cambia i posti",
  "Delete the game": "Elimina la partita",
  "End the game": "Concludi la partita",
  "End the game now": "Concludi la partita adesso",
  "History": "Cronologia",
  "In all, this should be": "In tutto dovrebbe essere",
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
  "Round {round} will not count.": "Il round {round} non verrà contato.",
  "Sits after": "Siede dopo",
  "Starting total": "Totale di partenza",
  "Take back a buy": "Annulla un acquisto",
  "Take off": "Togli",
  "These scores will be dropped: {names}.": "Questi punteggi andranno persi: {names}.",
  "They start on {total}, unless you type another total.":
    "Parte da {total}, a meno che tu non scriva un altro totale.",
  "Title and date": "Titolo e data",

  // Sharing
  "Chart": "Grafico",
  "Copied": "Copiato",
  "Copy": "Copia",
  "Message": "Messaggio",
  "Send": "Invia",
  "Share": "Condividi",
  "Spreadsheet": "Foglio Excel",
  "The browser would not copy it. Copy the selected text.":
    "Il browser non l'ha copiato. Copia tu il testo selezionato.",

  // The season, and backups
  "{old} is now {new} in every game.": "Ora {old} si chiama {new} in tutte le partite.",
  "Against": "Contro",
  "All games": "Tutte le partite",
  "Already here, and left as they are: {count}.": "Già presenti, lasciate come sono: {count}.",
  "Done": "Fatto",
  "Games added: {count}.": "Partite aggiunte: {count}.",
  "Head to head": "Testa a testa",
  "Player": "Giocatore",
  "Records": "Record",
  "Rename or merge a player": "Rinomina o unisci giocatori",
  "Restore a backup": "Ripristina un backup",
  "Save a backup": "Salva un backup",
  "Save the season for the command line": "Salva la stagione per la riga di comando",
  "Share and back up": "Condivisione e backup",
  "The backup was not restored. Nothing was changed.":
    "Il backup non è stato ripristinato. Non è stato modificato nulla.",
  "This backup is damaged, or comes from a later version. Nothing was changed.":
    "Il backup è danneggiato o viene da una versione più recente. Non è stato modificato nulla.",
  "This is not a Bazonga backup. Nothing was changed.":
    "Questo non è un backup di Bazonga. Non è stato modificato nulla.",
  "To merge two players, give one the other's name. Only Undo in each game takes it back.":
    "Per unire due giocatori, dai a uno il nome dell'altro. Si annulla solo partita per partita.",
  "Year": "Anno",
};
