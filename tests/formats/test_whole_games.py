"""From lobby to winner. After `/game start`, nobody types a command."""

from formats.sparks.emblem import FLIP_WARNING
from harness.simulated.world import said


async def seat(world, pod, format):
    await pod.run("game start", format=format)
    for user in (world.ben, world.cy, world.dee):
        await pod.press("Join", user=user)


async def begin(pod):
    await pod.press("Begin")
    await pod.fill(await pod.press("Reseat", on=await pod.press("More")), order="Ana, Ben, Cy, Dee")


async def permanents(pod):
    return await pod.press("Permanents", on=await pod.press("More"))


async def lose(pod, name, tens):
    for _ in range(tens):
        panel = await pod.press("Ana " if name == "Opponents" else f"{name} ")
        if name == "Opponents":
            panel = await pod.press(name, on=panel)
        await pod.press("−10", on=panel)
        await pod.world.env.advance_time(20)


async def test_sparks(world, pod):
    await seat(world, pod, "sparks")
    await begin(pod)
    await pod.fill(await pod.press("Style points", on=await pod.press("More")), guru="1")
    await pod.fill(await pod.press("Add"), cards="Mind Stone; Blastoderm; Kitchen Finks")
    await pod.press("+3 banked", on=await pod.press("Mind Stone", on=await permanents(pod)))
    for _ in range(4):
        await pod.press("End turn")
    await pod.press("All of Ana's", on=await pod.press("Proliferate", on=await permanents(pod)))
    assert await pod.fading() == {"Mind Stone": 5, "Blastoderm": 3}

    checklist = await pod.press("Flip to LIGHT", on=await pod.press("Emblem"))
    assert FLIP_WARNING in said(checklist)
    await pod.fill(await pod.press("All true", on=checklist), graveyard="8")
    await lose(pod, "Ben", 5)
    await pod.fill(await pod.press("Count piles", user=world.ben), world.ben, exile="6", graveyard="5")
    await lose(pod, "Ben", 1)
    assert await pod.fading() == {"Mind Stone": 2, "Blastoderm": 3}, "Ben's death sent Ana back to DARK"

    await pod.press("Cast Bolas", on=await pod.press("Emblem", user=world.cy), user=world.cy)
    await pod.press(
        "Concedes",
        on=await pod.press("Out", on=await pod.press("More", user=world.cy), user=world.cy),
        user=world.cy,
    )
    await lose(pod, "Dee", 6)

    assert await pod.seats("result") == {"Ana": "win", "Ben": "loss", "Cy": "loss", "Dee": "loss"}


async def test_revolution(world, pod):
    await seat(world, pod, "revolution")
    await pod.fill(await pod.press("Set commander"), cards="Some Legend")
    await begin(pod)
    await pod.press("Cast", on=await pod.press("Commander"))
    await pod.fill(
        await pod.press("Count an ability", on=await pod.press("Repeats")), card="Some Artist", times="3"
    )
    await pod.press("+1 Some Artist")
    assert (await pod.press("+1 Some Artist")).ephemeral
    for _ in range(4):
        await pod.press("End turn")

    panel = await pod.press("Lifelink", on=await pod.press("Damage"))
    for _ in range(3):
        await pod.press("7", on=panel)

    assert await pod.seats("points") == {"Ana": 3, "Ben": 1, "Cy": 1, "Dee": 0}
    assert (await pod.seat("Ana"))["life"] == 51


async def test_dream_wizards(world, pod, snapshot):
    await seat(world, pod, "dreamwizards")
    await begin(pod)
    general = await pod.press("General")
    await pod.fill(await pod.press("Set General", on=general), cards="Some Legend")
    assert "6 mana" in said(await pod.press("Cast", on=general))
    await pod.fill(await pod.press("Other", on=await pod.press("Damage")), amount="21")
    general = await pod.pick("Dead, in the graveyard", on=await pod.press("General"))
    assert said(await pod.press("Cast", on=general)) == snapshot

    await lose(pod, "Opponents", 5)

    assert await pod.seats("result") == {"Ana": "win", "Ben": "loss", "Cy": "loss", "Dee": "loss"}


async def test_commander(world, pod):
    await seat(world, pod, "commander")
    await begin(pod)
    await pod.press("End turn")
    general = await pod.press("Commander", user=world.ben)
    await pod.press("Cast", on=general, user=world.ben)
    assert "plus 2 tax" in said(await pod.press("Cast", on=general, user=world.ben))
    await pod.press("10", on=await pod.press("Infect", on=await pod.press("Damage")))
    assert (await pod.seat("Ana"))["out"]

    await pod.press("Ben won", on=await pod.press("End game", on=await pod.press("More")))

    assert await pod.seats("result") == {"Ana": "loss", "Ben": "win", "Cy": "loss", "Dee": "loss"}
