"""Help and wrong usage, in the user's language.

Every `help=` is the key of a phrase, which these classes word as each command is built.

Typer passes some of its own words through gettext, and `_gettext` answers for those. Its copy of
click has lost that hook, so click's errors are worded afresh from their fields.
"""

from difflib import get_close_matches
from typing import IO, TYPE_CHECKING, Any

import typer
import typer.core
from typer._click import Command as ClickCommand
from typer._click import Context, HelpFormatter, exceptions
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from kitchentable.cli.language import PHRASES, say
from kitchentable.core.errors import listed

TYPERS_WORDS = {
    "usage.options": "Options",
    "usage.commands": "Commands",
    "usage.required": "required",
    "usage.default": "default: {default}",
    "usage.missing_command": "Missing command.",
    "usage.aborted": "Aborted!",
}


def _gettext(english: str) -> str:
    return next((say(key) for key, words in TYPERS_WORDS.items() if words == english), english)


# In place of a compiled catalogue, which would be a second kind of phrase file.
vars(typer.core)["_"] = _gettext


class WrongUsage(exceptions.UsageError):
    def show(self, file: IO[Any] | None = None) -> None:
        if self.ctx:
            advice = say("usage.try_help", command=self.ctx.command_path)
            typer.echo(f"{self.ctx.get_usage()}\n{advice}\n", file, err=True)
        typer.echo(say("usage.error", message=self.message), file, err=True)


if TYPE_CHECKING:
    _Mixin = ClickCommand
else:
    _Mixin = object


class _Worded(_Mixin):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.help = say(self.help or "")
        self.options_metavar = say("usage.any_options")
        for param in self.params:
            assert isinstance(param, TyperArgument | TyperOption)
            param.help = say(param.help or "")
            if f"metavar.{param.metavar}" in PHRASES["en"].phrases:
                param.metavar = say(f"metavar.{param.metavar}")

    def get_help_option(self, ctx: Context) -> TyperOption | None:
        if option := super().get_help_option(ctx):
            option.help = say("help.help")
        return option

    def format_usage(self, ctx: Context, formatter: HelpFormatter) -> None:
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, f"{say('usage.usage')}: ")

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except exceptions.NoArgsIsHelpError:
            raise
        except exceptions.UsageError as error:
            raise WrongUsage(self._complaint(error, ctx), ctx) from None

    def _complaint(self, error: exceptions.UsageError, ctx: Context) -> str:
        match error:
            case exceptions.MissingParameter(param=TyperArgument() as argument):
                return say("usage.missing_argument", name=argument.get_error_hint())
            case exceptions.MissingParameter(param=TyperOption() as option):
                return say("usage.missing_option", name=option.get_error_hint())
            case exceptions.BadParameter(param=TyperArgument() | TyperOption() as param):
                return say("usage.bad_value", name=param.get_error_hint(), rule=_rule_of(param))
            case exceptions.NoSuchOption(option_name=name, possibilities=like):
                return say("usage.no_such_option", name=repr(name)) + _guess(sorted(like or ()))
            case exceptions.BadOptionUsage(option_name=name):
                options = [p for p in self.get_params(ctx) if isinstance(p, TyperOption)]
                is_flag = any(o.is_flag for o in options if name in (*o.opts, *o.secondary_opts))
                return say("usage.takes_no_value" if is_flag else "usage.needs_value", name=name)
        return error.format_message()


class Command(_Worded, TyperCommand):
    # They are refused below, since click's own refusal of them has no fields to word it from.
    allow_extra_args = True

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            words = " ".join(map(repr, extra))
            raise WrongUsage(say("usage.extra", count=len(extra), words=words), ctx)
        return []

    def format_options(self, ctx: Context, formatter: HelpFormatter) -> None:
        """Typer would follow each argument with the name of its Python type."""
        arguments = [param for param in self.params if isinstance(param, TyperArgument)]
        if arguments:
            with formatter.section(say("usage.arguments")):
                formatter.write_dl([(each.metavar or "", each.help or "") for each in arguments])
        options = [param for param in self.get_params(ctx) if isinstance(param, TyperOption)]
        with formatter.section(say("usage.options")):
            formatter.write_dl([row for each in options if (row := each.get_help_record(ctx))])


class Group(_Worded, TyperGroup):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.subcommand_metavar = say("usage.any_command")

    def resolve_command(
        self, ctx: Context, args: list[str]
    ) -> tuple[str | None, ClickCommand | None, list[str]]:
        if args[0] not in self.commands:
            guess = _guess(get_close_matches(args[0], self.commands))
            raise WrongUsage(say("usage.no_such_command", name=repr(args[0])) + guess, ctx)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Context) -> Any:
        try:
            return super().invoke(ctx)
        except exceptions.UsageError as error:
            if type(error) is exceptions.UsageError:
                raise WrongUsage(error.message, error.ctx) from None
            raise


def _guess(names: list[str]) -> str:
    return f" {say('usage.guess', names=listed(names, say('list.or')))}" if names else ""


def _rule_of(param: TyperArgument | TyperOption) -> str:
    """What a value must be. Only a choice, a path or a whole number can be refused."""
    kind = param.type_descriptor
    if kind.choices:
        return say("usage.one_of", choices=listed(map(str, kind.choices), say("list.or")))
    if kind.is_path:
        return say("usage.readable")
    if param.min is None:
        return say("usage.whole")
    if param.max is None:
        return say("usage.at_least", least=int(param.min))
    return say("usage.between", least=int(param.min), most=int(param.max))
