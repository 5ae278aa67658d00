from pathlib import Path

import click


@click.command("studio")
@click.option(
    "--project",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The project's folder, which is made if need be.  [default: the current one]",
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: a free one]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(folder: Path | None, port: int, no_browser: bool) -> None:
    """Print, change, translate and play the game in your browser.

    It runs on this computer only, until Ctrl-C. Each change goes straight into the project's files.

    \b
    Examples:
      fairplay-print studio
      fairplay-print studio --project my-game
    """
    import gc
    import sys
    import webbrowser
    from threading import Thread

    from ..app.workspace import Workspace
    from ..studio.server import StudioServer

    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    workspace = Workspace(folder)
    server = StudioServer(workspace, port)
    click.echo(server.address)
    click.echo(f"The studio is open on {workspace.folder.root}.", err=True)
    click.echo("Keep this window open while you use it. Ctrl-C stops it.", err=True)
    gc.freeze()  # All that is imported stays, and need never be looked through again.
    gc.set_threshold(50_000)  # It lives for hours, so garbage may not pile up as in a single build.
    sys.setswitchinterval(0.001)  # Or each small answer waits many times for a thread that is drawing.
    server.warm_up()
    if not no_browser:
        Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
    server.serve_until_stopped()
