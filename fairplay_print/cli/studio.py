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
    # Each step imports only what it needs, so that the browser and the games start early.
    import gc
    import sys

    from ..app.warming_up import WarmUp
    from ..base.platform.jobs import BackgroundJob
    from ..studio.listener import Listener

    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    listener, warm_up = Listener(port), WarmUp()
    click.echo(listener.address)
    if not no_browser:
        import webbrowser

        BackgroundJob(lambda: webbrowser.open(listener.address))

    from ..app.workspace import Workspace

    workspace = Workspace(folder)
    click.echo(f"The studio is open on {workspace.folder.root}.", err=True)
    click.echo("Keep this window open while you use it. Ctrl-C stops it.", err=True)
    warm_up.play(workspace)

    from ..studio.server import StudioServer

    server = StudioServer(workspace, listener)
    gc.freeze()  # All that is imported stays, and need never be looked through again.
    gc.set_threshold(50_000)  # It lives for hours, so garbage may not pile up as in a single build.
    sys.setswitchinterval(0.001)  # Or each small answer waits many times for a thread that is drawing.
    warm_up.draw(workspace, listener.has_caller)
    server.session.warm_up = warm_up
    server.serve_until_stopped()
