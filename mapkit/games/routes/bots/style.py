"""The tastes that tell one planning bot from another. Prices are in tenths of a point."""


class Style:
    def __init__(
        self,
        *,
        train_price: int = 22,
        claim_price: int = 18,
        points_weight: int = 72,
        rule_weight: int = 80,
        prize_bar: int = 100,
        held_card_discount: int = 2,
        ticket_cost_weight: int = 60,
        ticket_appetite: int = -15,
        caution: int = 100,
        train_reserve: int = 25,
        pace: int = 62,
        urgent: int = 150,
        blocks: bool = False,
        is_blind: bool = False,
    ) -> None:
        # A track costs its trains and the turn to claim it, less this percentage of its points.
        self.train_price, self.claim_price = train_price, claim_price
        self.points_weight = points_weight
        # The same, for what a designer's rules make a track worth.
        self.rule_weight = rule_weight
        # A track whose worth by those rules passes this percentage of its price is a goal itself.
        self.prize_bar = prize_bar
        self.held_card_discount = held_card_discount
        # The percentage of a ticket's building cost that is weighed against its points.
        self.ticket_cost_weight = ticket_cost_weight
        # Added to the worth of drawing tickets.
        self.ticket_appetite = ticket_appetite
        # How heavily, in percent, the risk of failing a ticket counts.
        self.caution = caution
        # Trains to keep in hand for detours, as a percentage of the tracks still to claim.
        self.train_reserve = train_reserve
        # Hundredths of a turn that collecting one needed card takes, when two are drawn a turn.
        self.pace = pace
        # A track whose loss would cost this much is claimed with whatever cards can pay for it.
        self.urgent = urgent
        self.blocks = blocks
        # Obeys a designer's rules, but gives them no weight: the yardstick for knowing them.
        self.is_blind = is_blind
