"""The core of Podjudge, which knows neither Discord nor any one format. Internal: not a Python API."""
