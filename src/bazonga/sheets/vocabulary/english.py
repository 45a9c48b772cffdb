"""The English words that the reader knows."""

from bazonga.sheets.vocabulary.kinds import Heading, Language, Word, Words

ENGLISH = Language(
    reserved=Words(
        {
            Heading.ROUND: "round, rounds, rnd, rd, #, no, nr, n°, round #, round no, "
            "round number, hand, deal",
            Heading.CONTRACT: "contract, contracts, goal, objective, sets",
            Heading.PLAYER: "player, players, player name, name, names",
            Heading.GAME: "game",
            Heading.DATE: "date",
            Heading.DEALER: "dealer, dealt by",
            Heading.NOTES: "note, notes, remark, remarks, comment, comments, status",
            Heading.BLOCKED: "blocked",
            Heading.BAZONGA: "bazonga, bazongas",
            Heading.SCORE: "score, points",
            Heading.TOTAL: "total, totals, tot, sum, final, final score, final total, "
            "grand total, total score, total points",
            Heading.SUBTOTAL: "subtotal",
            Heading.BUYS: "buy, buys, buys used, total buys, bought",
            Heading.BUYS_LEFT: "buys left, buys remaining",
            Heading.WHO_OR_WHERE: "location, winner, went out, won by",
            Heading.DERIVED: "average, avg",
            Heading.NO_SCORE: "time, wins, rounds won, place, rank, position",
            Word.OUT: "out, went out",
            Word.POINTS: "pt, pt., pts, pts., point, points",
            Word.ROUND: "round, rnd, rd, r, hand, deal",
            Word.SET: "set, sets",
            Word.OF: "of",
            Word.AND: "and",
            Word.NOT: "not",
        },
        numbers=(
            "a",
            "one two three four five six seven eight nine ten eleven twelve",
            "first second third fourth fifth sixth seventh eighth",
        ),
    ),
    further=Words(
        {
            Heading.ROUND: "hands, hand #, hand no, hand number",
            Heading.CONTRACT: "target, meld, melds, requirement",
            Heading.PLAYER: "who",
            Heading.GAME: "games, game #, game no, game number, game id, match, week, session",
            Heading.DATE: "night, evening, played on, when",
            Heading.DEALER: "dealers, who dealt, who deals, first dealer, next dealer",
            Heading.BAZONGA: "bazonga count, who was bazonga",
            Heading.SCORE: "scores, pts, pt, round score, this round",
            Heading.TOTAL: "running, running total, running score, cumulative, overall, "
            "final scores, result, results, total so far",
            Heading.SUBTOTAL: "subtotals, sub total, sub-total, so far, halfway, half time, "
            "half-time",
            Heading.BUYS: "buys made, buys taken, number of buys",
            Heading.BUYS_LEFT: "remaining buys, unused buys, buys unused",
            Heading.OPEN_BUYS: "buys this round",
            Heading.START: "start, starting score, starting total, starts with, handicap, "
            "carried over",
            Heading.ADJUSTMENT: "adjustment, adjustments, adj, correction, corrections",
            Heading.PENALTY: "penalty, penalties",
            Heading.BONUS: "bonus, bonuses",
            Heading.EXTRAS: "extra, extras",
            Heading.SEATED: "seated",
            Heading.ENDED: "ended early",
            Heading.WHO_OR_WHERE: "venue, host, winners, round winner, who went out, leader, "
            "loser, scorekeeper",
            Heading.DERIVED: "round total, row total, round sum, mean, best, worst, highest, "
            "lowest, behind, difference",
            Heading.NO_SCORE: "cards, card, cards dealt, cards left, hand size, decks, phase, "
            "level, table, seat, minutes, mins, duration, turns, laps, year, pos, ranking, "
            "standing, value, values, timestamp, hands won, games won, times out, outs",
            Word.CROSS: "x, ✓, ✔, ✗, ✘, \xd7",
            Word.ABSENT: "absent, n/a, na, n.a., away",
            Word.YES: "x, y, yes, true, 1, ✓, ✔",
            Word.NOBODY: "none, no, nobody, no one, n, false, 0, n/a",
            Word.ROUND_LETTER: "h",
            Word.LAST: "final, last",
            Word.MONTH: "january, february, march, april, may, june, july, august, september, "
            "october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, "
            "nov, dec",
            Word.COUNTED: "card, cards, ace, aces, king, kings, queen, queens, jack, jacks, "
            "two, twos, wild, wilds, joker, jokers, buy, buys, plus",
            Word.BUYING: "buy, buys, bought",
            Word.ADJUSTING: "penalty, penalties, bonus, adjustment, handicap, fined, add, "
            "plus, minus, subtract, deduct, starts, started, extra",
            Word.OCCASION: "occasion",
            Word.CHAT: "wins, won, winner, lost, leads, leader, owes, next",
        },
        numbers=("i ii iii iv v vi vii viii ix x xi xii",),
    ),
)
