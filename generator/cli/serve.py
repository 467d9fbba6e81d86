import signal

import click


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="By default, 8000. With 0, any that is free.",
)
def command(port: int) -> None:
    """Preview the site and the PDFs in a browser, on this computer only.

    Save a file in content/ or templates/, and the page reloads. Stop it with Ctrl-C.

    \b
    Example:  plumton serve --port 8080
    """
    from contextlib import suppress

    from generator.build.output import output_folder
    from generator.core.project import find_project
    from generator.web.preview.builder import Builder
    from generator.web.preview.pages import Pages
    from generator.web.preview.watching import changes
    from generator.web.server import serving

    with suppress(ValueError):  # Only the main thread may.
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it tidies up.
    project = find_project()
    builder = Builder(project.root, output_folder(project))
    with suppress(KeyboardInterrupt), serving(Pages(builder), port) as address:
        click.echo(address)
        click.echo("Open that address in a browser. Ctrl-C stops the preview.", err=True)
        builder.follow(changes(project.root))
