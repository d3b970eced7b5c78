"""Plays a scene in each format and photographs it at phone width: `make screenshots`.

It needs the card data (`podjudge sync`), and Chromium on the PATH or its path in CHROMIUM.
"""

import asyncio
import os
import shutil
from functools import partialmethod
from pathlib import Path
from typing import Any
from unittest.mock import patch

from playwright.async_api import BrowserType
from simcord import InteractionResult

from cli.demo.stage import EXAMPLES, Stage, open_stage

IMAGES = Path(__file__).with_name("images")
PHONE = (390, 1200)
ENTRANTS = ", ".join(f"Guest {number}" for number in range(1, 33))


class Scene:
    def __init__(self, stage: Stage, name: str) -> None:
        self.stage = stage
        self.ana, self.ben, self.cy, self.dee = stage.people
        self.channel = stage.env.guild.create_text_channel(name)

    async def start(self, format: str) -> InteractionResult:
        others = ", ".join(person.mention for person in self.stage.people[1:])
        return await self.run("game start", format=format, players=others, keep_order=True)

    async def run(self, command: str, **options: Any) -> InteractionResult:
        return await self.ana.slash(self.channel, command, **options)

    async def press(self, on: Any, label: str) -> InteractionResult:
        return await self.ana.click(getattr(on, "response", on), label=label)

    @property
    def board(self) -> Any:
        return [each for each in self.channel.history() if each.embeds and each.components][-1]

    @property
    def panel(self) -> Any:
        return [each for each in self.channel.history(viewer=self.ana) if each.flags.ephemeral][-1]

    async def photograph(self, name: str, result: Any) -> None:
        async with self.stage.env.preview(self.channel, viewers=[self.ana]) as preview:
            await preview.screenshot(IMAGES / f"{name}.png", target=result, viewport=PHONE)


async def sparks(scene: Scene) -> None:
    await scene.photograph("sparks-opening", await scene.start("sparks"))
    deck = (EXAMPLES / "sparks.txt").read_bytes()
    report = await scene.run("validate", decklist=("Sparks.txt", deck), format="sparks")
    await scene.ana.submit_modal(await scene.press(report, "Save deck"), {"name": "Sparks"})
    await scene.run("deck use", name="Sparks")
    for player, cards in {
        "Ana": "Blastoderm",
        "Ben": "Sol Ring",
        "Cy": "Mulldrifter",
        "Dee": "Mind Stone",
    }.items():
        await scene.run("fade add", card=cards, player=player)
    await scene.run("life", amount=-12, player="Ben")
    await scene.photograph("sparks-recovery", await scene.run("life", amount=-50, player="Cy"))
    await scene.photograph(
        "sparks-draw", await scene.run("emblem recover", exile=13, graveyard=9, player="Cy")
    )
    await scene.cy.click(scene.board, label="Cards taken: Cy")
    await scene.run("fade add", card="Wall of Omens, Solemn Simulacrum", player="Ben")
    await scene.run("emblem set", player="Ben", dice=False)
    for _ in range(5):
        await scene.run("turn next")
    await scene.photograph("sparks-board", scene.board)
    await scene.press(scene.board, "Ben 37")
    await scene.photograph("life-panel", scene.panel)
    await scene.press(scene.board, "Add")
    await scene.photograph("sparks-add", scene.panel)
    await scene.ana.submit_modal(await scene.press(scene.panel, "Type…"), {"cards": "obl ring"})
    await scene.photograph("sparks-follow-up", scene.panel)


async def report(scene: Scene) -> None:
    await scene.start("sparks")
    for turn, loss in enumerate([4, 9, 3, 12, 7, 14, 5, 38, 8, 11, 6, 13]):
        await scene.run("life", amount=-loss, player=scene.stage.people[(turn * 3 + 1) % 4].name)
        await scene.stage.env.advance_time(300)
        await scene.run("turn next")
    await scene.run("life", amount=-30, player="Ben, Cy")
    await scene.run("eliminate", player="Dee", reason="conceded")
    await scene.run("turn next")
    await scene.run("eliminate", player="Cy")
    while not (ended := await scene.run("life", amount=-9, player="Ben")).followups:
        await scene.run("turn next")
    await scene.photograph("report", ended.followups[-1])


async def revolution(scene: Scene) -> None:
    await scene.start("revolution")
    await scene.run("general set", card="Krenko, Mob Boss")
    board = await scene.run("turn next")
    await scene.run("damage", amount=6, player="Dee", commander="Ana")
    await scene.run("repeat ability", card="Blood Artist", owner="Ben", times=3)
    await scene.photograph("revolution-board", board)
    await scene.press(board, "Damage")
    await scene.photograph("damage-panel", scene.panel)
    await scene.photograph("revolution-choice", await scene.run("life", amount=-30, player="Cy, Dee"))


async def dream_wizards(scene: Scene) -> None:
    board = await scene.start("dreamwizards")
    await scene.run("general set", card="Cromat")
    await scene.run("general cast")
    await scene.run("damage", amount=5, player="Ben", commander="Cromat")
    await scene.run("general zone", zone="graveyard")
    await scene.photograph("dreamwizards-board", board)


async def commander(scene: Scene) -> None:
    await scene.start("commander")
    await scene.run("general set", card="Tymna the Weaver; Thrasios, Triton Hero")
    await scene.run("general cast", card="Tymna")
    board = await scene.run("turn next")
    await scene.run("damage", amount=2, player="Cy", commander="Tymna", lifelink=True)
    await scene.run("counter", name="monarch", amount=1, player="Dee")
    await scene.photograph("commander-board", board)


async def event(scene: Scene) -> None:
    posted = await scene.run("event create", name="Friday league", format="commander", rounds=3, minutes=75)
    await scene.run("event add", players=ENTRANTS)
    await scene.run("event pair")
    for pod in range(1, 9):
        await scene.run("event result", pod=pod, draw=True)
    await scene.run("event pair")
    await scene.stage.env.advance_time(10)
    await scene.photograph("event", posted)


async def editor(scene: Scene) -> None:
    await scene.photograph(
        "format-editor", await scene.run("format create", name="Friday Pauper", base="pauper")
    )


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with patch.object(BrowserType, "launch", partialmethod(BrowserType.launch, executable_path=chromium)):
        async with open_stage() as stage:
            for play in (sparks, report, revolution, dream_wizards, commander, event, editor):
                await play(Scene(stage, play.__name__.replace("_", "-")))


if __name__ == "__main__":
    asyncio.run(main())
