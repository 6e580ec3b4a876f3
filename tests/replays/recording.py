import kitchentable as kt
from kitchentable.core.saving import packed, save_setup, save_state
from kitchentable.replays.record import Entry, Player, Record


def recorded(game_id, most_moves=10_000, names=("Anna", None), **options):
    """A game of default moves, which the first seat concedes if it has not ended by then."""
    game = kt.new_game(game_id, seed=4, **options)
    entries = [Entry(None, [], [], packed(save_state(game)))]
    while not game.over:
        seat, events, actions = game.to_move, [], []
        if len(entries) > most_moves:
            game.concede(0, events)
        else:
            actions.append(list(game.default_action()))
            game.apply(actions[0], events)
        entries.append(Entry(seat, actions, events, packed(save_state(game))))
    players = [Player("me", names[0]), Player("bot:easy", names[1])]
    return Record(players, packed(save_setup(game)), entries)
