"""The controls on boards and panels that 0.1.0 posted. Each turns its press into today's intent."""

from cogs.released import commander as commander  # importing them registers their controls
from cogs.released import revolution as revolution
from cogs.released import sparks as sparks
from cogs.released import table as table
