"""Starts Streamlit on the app, from a checkout or from an installed wheel."""

import os
from collections.abc import Sequence
from pathlib import Path


def app_path() -> Path:
    package = Path(__file__).parents[1]
    checkout = package.parent / "streamlit_app.py"
    in_checkout = checkout.exists() and (package.parent / "pyproject.toml").exists()
    return checkout if in_checkout else package / "_app" / "streamlit_app.py"


def launch(flags: Sequence[str]) -> None:
    """Streamlit reads the config beside the script, so any folder will do."""
    from streamlit.web.cli import main  # slow to import, and no other command needs it

    # A flag overrides this. Streamlit's own default is every interface.
    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "127.0.0.1")
    main(["run", str(app_path()), *flags], prog_name="streamlit")
