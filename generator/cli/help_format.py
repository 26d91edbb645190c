"""A command's help, without the Python types that Typer would show beside its arguments."""

from typing import Any

from typer.core import TyperArgument, TyperCommand


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*(name for name, _ in self._arguments()), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [
            record
            for parameter in self.get_params(ctx)
            if not isinstance(parameter, TyperArgument)
            and (record := parameter.get_help_record(ctx))
        ]
        for title, records in (("Arguments", self._arguments()), ("Options", options)):
            if records:
                with formatter.section(title):
                    formatter.write_dl(records)

    def _arguments(self) -> list[tuple[str, str]]:
        return [
            (p.metavar or "", p.help or "") for p in self.params if isinstance(p, TyperArgument)
        ]
