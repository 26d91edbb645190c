"""Estimate good play in a game that cannot be solved, from many seeded games of one strategy.

`score_worth` says what ending a turn in each box is worth, `turns` plays a turn exactly for that,
and `strategy` plays whole games on the `cards`. Each box is judged against its par, which `pars`
learns from the first games. `estimate` runs all this and reports the rest of the games.
"""
