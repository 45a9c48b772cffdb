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
            Heading.PLAYER: "giocatrice, giocatrici, chi",
            Heading.GAME: "partita, partite, n. partita, settimana, incontro",
            Heading.DATE: "giorno, serata, giornata",
            Heading.DEALER: "mazziera, di mazzo, distribuisce, chi dà le carte",
            Heading.NOTES: "nota, annotazioni",
            Heading.SCORE: "punteggio, punteggi",
            Heading.TOTAL: "punteggio finale, punteggio totale, totale finale, totale punti, "
            "punti totali, totale generale, finale, risultato, progressivo",
            Heading.SUBTOTAL: "parziale, parziali, subtotale, totale parziale",
            Heading.BUYS: "acquisti fatti, acquisti usati, totale acquisti, comprate, compere",
            Heading.BUYS_LEFT: "acquisti rimanenti, acquisti restanti, acquisti residui",
            Heading.OPEN_BUYS: "acquisti in corso",
            Heading.START: "partenza, inizio, punteggio iniziale, punti iniziali, riporto",
            Heading.ADJUSTMENT: "rettifica, rettifiche, correzione, correzioni",
            Heading.PENALTY: "penalità, penalita, penalita', penale, multa, malus",
            Heading.BONUS: "premio, abbuono",
            Heading.SEATED: "al tavolo",
            Heading.ENDED: "finita in anticipo",
            Heading.WHO_OR_WHERE: "vincitrice, vincitori, vince, ha chiuso, chi chiude, "
            "chi ha chiuso",
            Heading.DERIVED: "totale mano, totale round, totale turno, somma mano, distacco, "
            "differenza",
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
            "settembre, ottobre, novembre, dicembre, gen, mag, giu, lug, ago, ott, dic",
            Word.COUNTED: "carta, carte, asso, assi, re, donna, donne, fante, fanti, "
            "jolly, acquisto, acquisti, più",
            Word.BUYING: "acquisto, acquisti, compra, comprato",
            Word.ADJUSTING: "penalità, penalita, multa, rettifica, aggiungere, togliere, parte",
            Word.OCCASION: "occasione",
            Word.CHAT: "vince, vinto, perde, perso, testa, deve, prossima",
        },
        numbers=(
            "una",
            "prima seconda terza quarta quinta sesta settima ottava",
            "primo secondo terzo quarto quinto sesto settimo ottavo",
        ),
        sets=("tris poker cinquina sestina", "tris poker cinquine sestine"),
    ),
)
