"""What every cog shares: replies, controls and common options."""
