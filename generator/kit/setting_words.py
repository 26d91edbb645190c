"""Spells a print setting for a `Message`, as its reader would change it."""

from generator.files.messages import in_file_or_form, key_name


def setting_as_key(setting: str, value: object) -> str:
    """Return a print setting as an event's file or its form gives it."""
    in_file = f'"{setting}: {str(value).lower()}" under print'
    return in_file_or_form(in_file, _setting_in_form(setting, value))


def setting_as_flag(setting: str, value: object) -> str:
    """Return a print setting as a flag of `scorepad pad` or the event's form gives it."""
    name = setting.replace("_", "-")
    flag = f"--no-{name}" if value is False else f"--{name} {value}"
    return in_file_or_form(flag, _setting_in_form(setting, value))


def _setting_in_form(setting: str, value: object) -> str:
    state = "turned off" if value is False else f"set to {value}"
    return f"{key_name(setting)} {state}"
