"""What the commands print: data for programs, and text for people."""

from typing import Any

from wardemo.explain.shuffles import SHUFFLES
from wardemo.explain.wording import count
from wardemo.game import WarGame
from wardemo.game.fairness import MOST_ENUMERATED, exact_odds, exact_positions
from wardemo.game.rules import Round
from wardemo.lessons.fairness import WHICH_SORT, FairnessLesson
from wardemo.lessons.shuffle import ShuffleLesson
from wardemo.lessons.war.recording import FILMED_ROUNDS
from wardemo.lessons.war.result import outcome, wins


def game_data(game: WarGame) -> dict[str, Any]:
    return {
        "seed": game.seed,
        "rules": game.rules.name,
        "deck": [card.code for card in game.deck],
        "rounds": list(map(_round_data, game.rounds)),
        "scores": game.scores,
        "result": game.result,
        "repeats": game.repeats,
    }


def _round_data(played: Round) -> dict[str, Any]:
    data = {"cards": [played.first.code, played.second.code], "winner": played.winner}
    laid = [[card.code for card in cards] for cards in played.laid]
    return {**data, "wars": played.wars, "laid": laid} if played.wars else data


def game_text(game: WarGame) -> str:
    one, two = (player.name for player in game.players)
    shuffled = "dealt as typed" if game.seed is None else f"seed {game.seed}"
    lines = [f"{one} v {two}: {game.cards} each, {game.rules.name} rules, {shuffled}."]
    for number, played in enumerate(game.rounds[:FILMED_ROUNDS], 1):
        verdict = wins((one, two)[played.winner - 1]) if played.winner else "Drawn"
        verdict += f" after {count(played.wars, 'war')}" * bool(played.wars)
        cards = f"{played.first.label:>3} v {played.second.label:<3}"
        lines.append(f"{number:>4}  {cards}  {verdict}: {game.rules.reason(played)}.")
    if len(game.rounds) > FILMED_ROUNDS:
        more = count(len(game.rounds) - FILMED_ROUNDS, "more round")
        lines.append(f"      … and {more}; --json lists them.")
    return "\n".join([*lines, outcome(game)])


def shuffle_data(lesson: ShuffleLesson) -> dict[str, Any]:
    log = lesson.run()
    return {"method": lesson.method, "seed": lesson.seed, "items": log.items, "swaps": log.swaps}


def shuffle_text(lesson: ShuffleLesson) -> str:
    method, items = SHUFFLES[lesson.method], list(lesson.items)
    lines = [
        f"{method.title}, "
        + ("with your rolls." if lesson.seed is None else f"seed {lesson.seed}.")
    ]
    if method.fault:
        lines.append(f"Faulty at `{method.line_at_fault()}`: {method.fault}.")
    lines.append(f"{'start':<12}{' '.join(items)}")
    for i, j in lesson.run().swaps:
        items[i], items[j] = items[j], items[i]
        lines.append(f"swap {i:>2} {j:>2}  {' '.join(items)}")
    return "\n".join(lines)


def fairness_data(lesson: FairnessLesson) -> dict[str, Any]:
    method, size = lesson.method, lesson.size
    data: dict[str, Any] = {
        "method": method,
        "size": size,
        "positions": exact_positions(method, size),
    }
    if size <= MOST_ENUMERATED:
        orders = exact_odds(method, size).orders
        data["orders"] = {
            " ".join(map(str, order)): str(chance) for order, chance in orders.items()
        }
    return data


def fairness_text(lesson: FairnessLesson) -> str:
    data = fairness_data(lesson)
    lines = [f"{SHUFFLES[lesson.method].title}, {count(lesson.size, 'item')}: {lesson.argument()}"]
    if lesson.method == "random-sort":
        lines.append(WHICH_SORT)
    if "orders" in data:
        lines += ["", "The chance of each order:"]
        lines += [f"  {order}  {chance}" for order, chance in data["orders"].items()]
    lines += ["", "Per cent chance that the item starting at each row ends at each column:"]
    lines.append("    " + "".join(f"{place:>6}" for place in range(lesson.size)))
    for start, row in enumerate(data["positions"]):
        lines.append(f"{start:>4}" + "".join(f"{100 * chance:6.1f}" for chance in row))
    return "\n".join(lines)
