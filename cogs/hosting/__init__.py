"""What it takes to keep the bot running unattended."""
