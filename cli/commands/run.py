"""`podjudge run`."""


def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN or .env."""
    import bot

    bot.main()
