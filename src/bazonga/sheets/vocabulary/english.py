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
            Heading.ROUND: "hands, hand #, hand no, hand number, turn",
            Heading.CONTRACT: "target, meld, melds, requirement, need, needed",
            Heading.PLAYER: "who, team, teams",
            Heading.GAME: "games, game #, game no, game number, game id, match, week, session",
            Heading.DATE: "night, evening, played on, when",
            Heading.DEALER: "dealers, who dealt, who deals, first dealer, next dealer",
            Heading.BAZONGA: "bazonga count, who was bazonga",
            Heading.SCORE: "scores, pts, pt, round score, this round",
            Heading.TOTAL: "running, running total, running score, cumulative, overall, final "
            "scores, result, results, total so far, standings, final standings, final totals, "
            "final results, final tally, tally",
            Heading.SUBTOTAL: "subtotals, sub total, sub-total, so far, halfway, half time, "
            "half-time, running totals, scores so far, totals so far",
            Heading.BUYS: "buys made, buys taken, number of buys",
            Heading.BUYS_LEFT: "remaining buys, unused buys, buys unused",
            Heading.OPEN_BUYS: "buys this round",
            Heading.START: "start, starting score, starting total, starts with, handicap, carried"
            " over",
            Heading.ADJUSTMENT: "adjustment, adjustments, adj, correction, corrections",
            Heading.PENALTY: "penalty, penalties",
            Heading.BONUS: "bonus, bonuses",
            Heading.BAZONGA_PENALTY: "bazonga penalty, bazonga penalties",
            Heading.EXTRAS: "extra, extras",
            Heading.SEATED: "seated",
            Heading.ENDED: "ended early",
            Heading.WHO_OR_WHERE: "venue, host, winners, round winner, who went out, leader, "
            "loser, scorekeeper, where, who won",
            Heading.ROUND_SUM: "round total, row total, round sum",
            Heading.DERIVED: "mean, worst, highest, behind, difference, diff, gap",
            Heading.NO_SCORE: "cards, card, cards dealt, cards left, hand size, decks, phase, "
            "level, table, seat, minutes, mins, duration, turns, laps, year, pos, ranking, "
            "standing, value, values, timestamp, hands won, games won, times out, outs, best, "
            "lowest, start time, end time, deck, pile",
            Word.CROSS: "x, ✓, ✔, ✗, ✘, \xd7, ✔️, ✅, /, zero, nil",
            Word.ABSENT: "absent, n/a, na, n.a., away, abs, dnp",
            Word.YES: "x, y, yes, true, 1, ✓, ✔",
            Word.NOBODY: "none, no, nobody, no one, n, false, 0, n/a",
            Word.ROUND_LETTER: "h",
            Word.LAST: "final, last",
            Word.MONTH: "january, february, march, july, september, october, november, december, "
            "feb, mar, apr, jul, aug, sep, sept, oct, nov, dec",
            Word.MONTH_OR_NAME: "april, may, june, august, jan, jun",
            Word.AT: "at, until, till, around, @",
            Word.DURATION: "min, mins, minute, minutes, sec, secs, seconds, hour, hours, hr, hrs,"
            " day, days, week, weeks, month, months, year, years, o'clock, ish",
            Word.OCCASION: "occasion",
            Word.RULES: "house rules",
            Word.TITLE: "cards, rummy, sheet, scoresheet, scoreboard, club, league, cup, family, "
            "vs, christmas, xmas, easter, thanksgiving, year, birthday, holiday, party, monday, "
            "tuesday, wednesday, thursday, friday, saturday, sunday",
            Word.NEW_GAME: "rematch, new game, next game, another game, revenge",
            Word.AFTER: "after, at, so far",
            Word.RUNNING: "cumulative, accumulated, running total, running totals, running score, "
            "running scores, running tally",
            Word.BEFORE_A_NAME: "aunt, auntie, aunty, uncle, cousin, big, little, mr, mrs",
            Word.YOU: "you",
            Word.FILLER: "goes, got, has, scored, scores, with, on, is",
            Word.NUMBER: "zero, nil, two, three, four, five, six, seven, eight, nine, ten, "
            "eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen,"
            " twenty, thirty, forty, fourty, fifty, sixty, seventy, eighty, ninety, hundred, "
            "dozen, fiver, tenner",
            Word.CARD: "card, cards, ace, aces, king, kings, queen, queens, jack, jacks, two, "
            "twos, deuce, deuces, wild, wilds, joker, jokers, face, faces, pictures",
            Word.BUYING: "buy, buys, bought",
            Word.NOT_DOWN: "never went down, never got down, didn't go down, did not go down, "
            "didn't get down, never laid",
            Word.RESULT: "win, wins, won, winner, winners, winning, champion, champ, congrats, "
            "congratulations, lost, loses, loser, last, leads, leading, leader, ahead, behind, "
            "beat, beats, total, totals, final, finished, first, second, third",
            Word.CHANGE: "add, added, plus, minus, subtract, deduct, off, more, less, extra, "
            "fine, fined, bonus, handicap, start, "
            "starts, started, joins, joined, was, were, had, make, change, fix, not, "
            "instead, actually, really, sorry, oops, wait, meant, mean, forgot, missed, typo, "
            "correction, or, cost, costs, going out, goes out, carried over",
            Word.GIVING: "gets, get, give, gives, takes, take, owes, owe, should, go to, "
            "goes to, belong, belongs",
            Word.SHARE: "for, to, each, apiece",
            Word.ALSO: "also, too, as well, another, plus, minus, extra, forgot, forgotten, "
            "missed, found, hid, hidden, counted, instead, more, still, actually, missing",
            Word.UPSET: "add, subtract, deduct, "
            "penalty, penalties, penalised, penalized, swap, swapped, switched, "
            "reversed, other way, "
            "wrong way, mixed up, doubled, doubles, double, halved, void, voided, "
            "cancel, cancelled, canceled, scratch, ignore, disregard, redo, replayed, doesn't "
            "count, does not count, didn't count, don't count, disqualified, miscounted, is "
            "wrong, was wrong, are wrong, scrap, scrapped, a practice, practice round, "
            "took over, takes over, took his seat, took her seat, took his place, took her place, "
            "discount",
        },
        numbers=("i ii iii iv v vi vii viii ix x xi xii",),
    ),
)
