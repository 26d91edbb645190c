"""Lay out a command's help, without the Python types that Typer would show beside its arguments."""

from typing import Any, NamedTuple

from typer.core import TyperArgument, TyperCommand


class _HelpEntry(NamedTuple):
    """An entry is one argument or option, as the help lists it."""

    name: str
    description: str


class PlainHelpCommand(TyperCommand):
    """This is a Typer command whose help shows each argument by its metavar alone."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """Return the words that follow the command's name in its usage line."""
        argument_names = [entry.name for entry in self._argument_entries()]
        return [*argument_names, "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        """Write the help's sections on arguments and on options, leaving out an empty one."""
        sections = {"Arguments": self._argument_entries(), "Options": self._option_entries(ctx)}
        for title, entries in sections.items():
            if entries:
                with formatter.section(title):
                    formatter.write_dl(entries)

    def _argument_entries(self) -> list[_HelpEntry]:
        """Return the help's entry for each positional argument."""
        return [
            _HelpEntry(parameter.metavar or "", parameter.help or "")
            for parameter in self.params
            if isinstance(parameter, TyperArgument)
        ]

    def _option_entries(self, ctx: Any) -> list[_HelpEntry]:
        """Return the help's entry for each option that is not hidden."""
        options = [each for each in self.get_params(ctx) if not isinstance(each, TyperArgument)]
        records = [option.get_help_record(ctx) for option in options]
        return [_HelpEntry(*record) for record in records if record]
