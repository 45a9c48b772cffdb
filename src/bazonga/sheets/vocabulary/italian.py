"""The Italian words that the reader knows."""

from bazonga.sheets.vocabulary.kinds import Heading, Language, Word, Words

ITALIAN = Language(
    reserved=Words(
        {
            Heading.ROUND: "turno, turni, mano, giro, smazzata",
            Heading.CONTRACT: "contratto, contratti, obiettivo",
            Heading.PLAYER: "giocatore, giocatori, nome, nomi",
            Heading.DATE: "data",
            Heading.DEALER: "mazziere, cartaio",
            Heading.NOTES: "commento, commenti, osservazioni, appunti",
            Heading.BLOCKED: "bloccato, bloccata",
            Heading.SCORE: "punti",
            Heading.TOTAL: "totale, totali, somma",
            Heading.BUYS: "acquisto, acquisti",
            Heading.BUYS_LEFT: "acquisti rimasti",
            Heading.WHO_OR_WHERE: "luogo, vincitore",
            Heading.DERIVED: "media",
            Heading.NO_SCORE: "posizione, classifica",
            Word.OUT: "chiuso, chiude",
            Word.POINTS: "punti",
            Word.ROUND: "turno, mano, giro",
            Word.SET: "gruppo, gruppi",
            Word.OF: "da, di",
            Word.AND: "e",
            Word.NOT: "non",
        },
        numbers=("un", "uno due tre quattro cinque sei sette otto"),
    ),
    further=Words(
        {
            Heading.ROUND: "mani, manche, giri, smazzate",
            Heading.CONTRACT: "combinazione, calata",
            Heading.PLAYER: "giocatrice, giocatrici, chi, squadra, squadre",
            Heading.GAME: "partita, partite, n. partita, settimana, incontro",
            Heading.DATE: "giorno, serata, giornata",
            Heading.DEALER: "mazziera, di mazzo, distribuisce, chi dà le carte, mazzo, dà le carte",
            Heading.NOTES: "nota, annotazioni",
            Heading.SCORE: "punteggio, punteggi",
            Heading.TOTAL: "punteggio finale, punteggio totale, totale finale, totale punti, "
            "punti totali, totale generale, finale, risultato, progressivo, classifica finale, "
            "risultati, risultato finale, totali finali, punteggi finali",
            Heading.SUBTOTAL: "parziale, parziali, subtotale, totale parziale",
            Heading.BUYS: "acquisti fatti, acquisti usati, totale acquisti, comprate, compere",
            Heading.BUYS_LEFT: "acquisti rimanenti, acquisti restanti, acquisti residui",
            Heading.OPEN_BUYS: "acquisti in corso",
            Heading.START: "partenza, inizio, punteggio iniziale, punti iniziali, riporto",
            Heading.ADJUSTMENT: "rettifica, rettifiche, correzione, correzioni",
            Heading.PENALTY: "penalità, penalita, penalita', penale, multa, malus",
            Heading.BONUS: "premio, abbuono",
            Heading.BAZONGA_PENALTY: "penalità per il bazonga, penalità bazonga",
            Heading.SEATED: "al tavolo",
            Heading.ENDED: "finita in anticipo",
            Heading.WHO_OR_WHERE: "vincitrice, vincitori, vince, ha chiuso, chi chiude, chi ha "
            "chiuso, chiusura",
            Heading.ROUND_SUM: "totale mano, totale round, totale turno, somma mano",
            Heading.DERIVED: "distacco, differenza",
            Heading.NO_SCORE: "carte, carte date, carte in mano, carte rimaste, mazzi, fase, "
            "livello, tavolo, posto, minuti, durata, tempo, orario, anno, chiusure, vittorie, "
            "round vinti, mani vinte, mani chiuse, partite vinte, valore, valori",
            Word.CROSS: "fuori, chiusa, ha chiuso",
            Word.ABSENT: "assente, ass.",
            Word.YES: "si, sì, vero",
            Word.NOBODY: "nessuno, nessuna, falso",
            Word.ROUND: "smazzata, manche",
            Word.ROUND_LETTER: "m",
            Word.LAST: "ultima, ultimo, finale",
            Word.MONTH: "gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, "
            "settembre, ottobre, novembre, dicembre, mag, lug, ago, ott, dic",
            Word.MONTH_OR_NAME: "gen, giu",
            Word.AT: "alle, le, ore, dalle",
            Word.DURATION: "minuto, minuti, secondi, ora, ore, giorni, settimane, mesi, anni",
            Word.OCCASION: "occasione",
            Word.RULES: "regole della casa",
            Word.TITLE: "torneo, sfida, famiglia, casa, contro, segnapunti, natale, pasqua, "
            "pasquetta, capodanno, ferragosto, vigilia, compleanno, lunedì, martedì, mercoledì, "
            "giovedì, venerdì, sabato, domenica",
            Word.NEW_GAME: "rivincita, nuova partita, altra partita, la bella",
            Word.AFTER: "dopo, finora",
            Word.RUNNING: "progressivo, progressivi, cumulativo, cumulativi, cumulati, sommati",
            Word.BEFORE_A_NAME: "zia, zio, de, di, don",
            Word.YOU: "tu, te",
            Word.FILLER: "ha, fa, fatto, con",
            Word.NUMBER: "due, tre, quattro, cinque, sette, otto, nove, dieci, undici, dodici, "
            "tredici, quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti, "
            "trenta, quaranta, cinquanta, sessanta, settanta, ottanta, novanta, cento, "
            "decina, dozzina, quindicina, ventina, trentina, quarantina, cinquantina",
            Word.CARD: "carta, carte, asso, assi, re, donna, donne, fante, fanti, figura, figure,"
            " due, jolly, matta, pinella",
            Word.BUYING: "acquisto, acquisti, compra, comprato",
            Word.NOT_DOWN: "non ha calato, mai calato, senza calare",
            Word.RESULT: "vince, vinto, vinta, vincitore, vincitrice, campione, campionessa, "
            "complimenti, perde, perso, ultimo, ultima, testa, totale, totali, finale, "
            "classifica, primo, prima, secondo, seconda, terzo, terza",
            Word.CHANGE: "aggiungi, aggiungere, togli, togliere, più, piu, meno, "
            "parte, entra, abbuono, rettifica, era, erano, aveva, avevo, metti, segna, "
            "correggi, correggo, correzione, non, invece, anzi, scusa, scusate, ops, aspetta, "
            "errore, dimenticato, oppure, costa, costano, toglie, chiude, partono",
            Word.GIVING: "prende, deve, paga, dovrebbe, vanno a, va a",
            Word.SHARE: "per, al, alla, a tutti, a testa, a chi, ciascuno",
            Word.ALSO: "anche, pure, altro, altra, in più, in meno, dimenticato, scordato, "
            "trovato, nascosto, contato, invece, ancora, in realtà, manca, mancano",
            Word.UPSET: "aggiungi, aggiungere, togli, togliere, "
            "penalità, penalita, multa, invertiti, invertito, invertite, inverti, "
            "scambiati, scambiato, al contrario, doppio, doppi, raddoppia, raddoppiati, "
            "annullata, annullato, annulla, non vale, non conta, da rifare, squalificato, "
            "squalificata, è sbagliato, è sbagliata, sono sbagliati, di prova, "
            "subentra, subentrato, subentrata, sconto",
        },
        numbers=(
            "una",
            "prima seconda terza quarta quinta sesta settima ottava",
            "primo secondo terzo quarto quinto sesto settimo ottavo",
        ),
        sets=("tris poker cinquina sestina", "tris poker cinquine sestine"),
    ),
)
