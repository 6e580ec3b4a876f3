"""Overworld on paper: its deck, its loot, its monsters, and a map with what each site holds."""

from collections import Counter
from typing import cast

from kitchentable.core.errors import CodedError
from kitchentable.core.game import state_of
from kitchentable.core.messages import Message, Phrasebook
from kitchentable.games import new_game
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.view.descriptions import (
    OverworldCard,
    OverworldMonsterKind,
    OverworldSite,
)
from kitchentable.games.overworld.view.seat import OverworldView
from kitchentable.workshop.printing.typesetting import (
    Board,
    Cell,
    Chart,
    Charts,
    Pack,
    Part,
    PrintedCard,
    Style,
    art,
    labels,
    runs,
)

LOOT_OF_A_KIND = 3
TINTS = {"book": "#8a5fc0", "food": "#6fa03c", "material": "#9a8a6a", "armour": "#5b86b8"}
PLAIN, ACTION, MONSTER, BOSS = "#8a8f9c", "#d0802c", "#b0483c", "#6d2f8a"


class Printer:
    def __init__(self, style: Style, seed: int | None) -> None:
        game = new_game("overworld", seed)
        state = cast(Overworld, state_of(game))
        self.tables, self.view = state.tables, cast(OverworldView, game.view(None))
        self.labels, self.art = labels(style.language), art()["overworld"]
        self.phrases, self.names = state.phrasebook, {}
        if style.language == "ru":
            folder = self.phrases.files[-1].parent
            self.phrases = Phrasebook(folder / "ru.json", language="ru")
            self.names = Phrasebook(folder / "glossary.ru.json").phrases

    def part(self, name: str) -> list[Part]:
        if name == "map":
            sites = [self.site(key, site) for key, site in self.view["sites"].items()]
            return [self.board(), Charts(self.labels["sites"], sites, columns=2)]
        if name == "monsters":
            cards = [self.monster(key, kind) for key, kind in self.view["monsters"].items()]
        elif name not in ("deck", "loot"):
            raise CodedError("overworld.no_such_part")
        else:
            plain = {key: card for key, card in self.view["cards"].items() if not card["books"]}
            wanted = {
                key: card for key, card in plain.items() if bool(card["copies"]) == (name == "deck")
            }
            cards = [self.card(key, card) for key, card in wanted.items()]
        return [Pack(self.labels[f"overworld.{name}"], self.art["emblem"], cards)]

    def card(self, key: str, card: OverworldCard) -> PrintedCard:
        paragraphs = [" ".join(map(self.say, card["text"]))]
        if recipe := self.tables.supply[key].recipe:
            paragraphs.append(f"{self.labels['recipe']} {self.tally(dict(recipe))}.")
        return PrintedCard(
            self.name(card["name"]),
            self.labels[f"kind.{card['kind']}"],
            [runs(paragraph, [self.labels["recipe"]]) for paragraph in paragraphs],
            TINTS.get(card["kind"], PLAIN if card["slot"] else ACTION),
            self.art["sprites"][key],
            copies=card["copies"] or LOOT_OF_A_KIND,
        )

    def monster(self, key: str, kind: OverworldMonsterKind) -> PrintedCard:
        text = [self.say(words) for words in kind["text"]]
        if kind["drop"]:
            text.append(f"{self.labels['drops']} {self.tally({kind['drop']: 1})}.")
        numbers = {"health": kind["health"], "melee": kind["melee"]}
        numbers |= {"ranged": kind["ranged"], "speed": kind["speed"]}
        return PrintedCard(
            self.name(kind["name"]),
            self.labels["monster"],
            [runs(paragraph) for paragraph in text],
            BOSS if kind["boss"] else MONSTER,
            self.art["sprites"][key],
            stats=[(self.labels[f"stat.{stat}"], str(n)) for stat, n in numbers.items() if n],
        )

    def board(self) -> Board:
        sites = {building["cell"]: building["site"] for building in self.view["buildings"]}
        cells = [
            Cell(
                self.art["grounds"][biome],
                self.labels[f"biome.{biome}"],
                self.art["sprites"][sites[cell]] if cell in sites else "",
                self.name(self.view["sites"][sites[cell]]["name"]) if cell in sites else "",
            )
            for cell, biome in enumerate(self.view["biomes"])
        ]
        return Board(self.labels["game.overworld"], self.view["size"], cells)

    def site(self, key: str, site: OverworldSite) -> Chart:
        rows = [
            [self.say(reward["text"]), self.tally({f["card"]: f["count"] for f in reward["cards"]})]
            for reward in site["rewards"]
        ]
        guards = Counter(kind.key for kind in self.tables.sites[key].monsters)
        rows = [[self.labels["guards"], self.tally(guards)]] * bool(guards) + rows
        for place in site["places"]:
            inner = self.view["sites"][place]
            rows.append([self.labels["one_in"].format(inner["one_in"]), self.name(inner["name"])])
        return Chart(self.name(site["name"]), " ".join(map(self.say, site["text"])), [[], *rows])

    def tally(self, counts: dict[str, int]) -> str:
        view = self.view
        names = {key: (view["cards"].get(key) or view["monsters"][key])["name"] for key in counts}
        return ", ".join(self.name(names[key]) + f"\xa0×{n}" * (n > 1) for key, n in counts.items())

    def name(self, english: str) -> str:
        return self.names.get(english, english)

    def say(self, message: Message) -> str:
        values = message["values"]
        named = {"name": self.name(str(values["name"]))} if "name" in values else {}
        return self.phrases.say({"key": message["key"], "values": {**values, **named}})
