"""Estimate good play in a game that cannot be solved, from many seeded games of one strategy.

`prospects` says what ending a turn in each box is worth, `turns` plays a turn exactly for that, and
`games` plays whole games on the `cards`. Each box is judged against its par, which `pars` learns
from the first games. `figures` runs all this and reports the rest of the games.
"""
