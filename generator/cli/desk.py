import signal

import click

USUAL_PORT = 8713


@click.command("desk")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"By default, {USUAL_PORT} or, if that is taken, any that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(port: int | None, no_browser: bool) -> None:
    """Do everything in a browser, on this computer only.

    Make tonight’s kit, keep a party, change the rules and content, and write. Outside a project,
    it offers to start one. Stop it with Ctrl-C.

    \b
    Example:  plumton desk
    """
    import os
    import webbrowser
    from contextlib import suppress
    from pathlib import Path
    from tempfile import TemporaryDirectory
    from threading import Thread

    from generator.core.problems import ProblemError
    from generator.core.project import find_project
    from generator.web.desk.app import make_app
    from generator.web.desk.guards import MOST_EXPORT_BYTES
    from generator.web.desk.state import Desk
    from generator.web.server import listening, open_port

    with suppress(ValueError):  # Only the main thread may.
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it tidies up.
    here, root = Path.cwd().resolve(), find_project().root
    os.chdir(root := root if here.is_relative_to(root) else here)
    try:
        # A browser keeps what was typed by port, so the same one is worth asking for.
        socket = open_port(USUAL_PORT if port is None else port)
    except ProblemError:
        if port is not None:
            raise
        socket = open_port(0)
    with suppress(KeyboardInterrupt), TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        desk = Desk(root, Path(scratch))
        with listening(make_app(desk), socket, MOST_EXPORT_BYTES) as address:
            click.echo(address := f"{address}?key={desk.secret}")
            click.echo(
                "The desk is at that address. Keep this window open; Ctrl-C stops it.", err=True
            )
            if not no_browser:  # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            desk.get_ahead()
            desk.spooler.run()
