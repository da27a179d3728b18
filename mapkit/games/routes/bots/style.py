"""The tastes that tell one planning bot from another. Prices are in tenths of a point.

The defaults were fitted by self-play, with `scripts/fit_planner.py`. `rival_pace` is kept below
its fitted 120, which wins a little more, but fails more tickets than people care to.
"""


class Style:
    def __init__(
        self,
        *,
        train_price: int = 17,
        claim_price: int = 20,
        points_weight: int = 74,
        rule_weight: int = 80,
        prize_bar: int = 100,
        held_card_discount: int = 4,
        ticket_cost_weight: int = 82,
        duel_cost_weight: int = 35,
        duel_points_weight: int = 18,
        ticket_appetite: int = -18,
        ticket_bar: int = 61,
        giving_up: int = 8,
        caution: int = 106,
        train_reserve: int = 30,
        pace: int = 70,
        rival_pace: int = 100,
        hurry: int = 27,
        urgent: int = 135,
        spare_card_time: int = 97,
        spare_train_time: int = 38,
        path_weight: int = 91,
        path_lean: int = 50,
        ending_worth: int = 36,
        blind_draw: int = 10,
        blocks: int = False,
        whims: int = 7,
        slips: int = 0,
        is_blind: int = False,
    ) -> None:
        # A track costs its trains and the turn to claim it, less this percentage of its points,
        # and of what a designer's rules make it worth.
        self.train_price, self.claim_price = train_price, claim_price
        self.points_weight, self.rule_weight = points_weight, rule_weight
        # A track whose worth by those rules passes this percentage of its price is a goal itself.
        self.prize_bar = prize_bar
        self.held_card_discount = held_card_discount
        # The percentage of a ticket's building cost that is weighed against its points.
        self.ticket_cost_weight = ticket_cost_weight
        # Added to the two weights with two players, when a slow plan most often runs out of time.
        self.duel_cost_weight, self.duel_points_weight = duel_cost_weight, duel_points_weight
        # Drawing tickets, with the appetite added, must beat this percentage of a spare track.
        self.ticket_appetite, self.ticket_bar = ticket_appetite, ticket_bar
        # A ticket is given up when this percentage of its cost is more than it should bring.
        self.giving_up = giving_up
        # How heavily, in percent, the risk of failing a ticket counts.
        self.caution = caution
        # Trains to keep in hand for detours, as a percentage of the tracks still to claim.
        self.train_reserve = train_reserve
        # Hundredths of a turn that collecting one needed card takes, when two are drawn a turn.
        self.pace = pace
        # The time that rivals should need to end the game, in percent of the usual.
        self.rival_pace = rival_pace
        # With fewer hundredths of a turn than this to spare, locomotives are spent freely.
        self.hurry = hurry
        # A track whose loss would cost this much is claimed with whatever cards can pay for it.
        self.urgent = urgent
        # Hundredths of a turn that a spare track takes for each missing card, and each train.
        self.spare_card_time, self.spare_train_time = spare_card_time, spare_train_time
        # The percentage of a path's prize that ten more trains at its loose end are worth, for a
        # spare track; and how far plans lean toward those ends.
        self.path_weight, self.path_lean = path_weight, path_lean
        # What starting the last round is worth, which may catch rivals with tickets undone.
        self.ending_worth = ending_worth
        # What a card from the deck is worth; a wanted face-up card is worth 20 or more.
        self.blind_draw = blind_draw
        self.blocks = bool(blocks)
        # How far each track's price is misjudged, at most.
        self.whims = whims
        # The percentage of decisions at which the best card or a ready claim is overlooked.
        self.slips = slips
        # Obeys a designer's rules, but gives them no weight.
        self.is_blind = bool(is_blind)
