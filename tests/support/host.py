"""A static web host on this machine, whose signal can be cut."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        if self.server.has_signal:
            super().handle()

    def send_head(self):
        # Tests replace a file within the second that its date is given in.
        del self.headers["If-Modified-Since"]
        if not self.server.adds_slashes and Path(self.translate_path(self.path)).is_dir():
            self.path = f"{self.path.rstrip('/')}/index.html"
        return super().send_head() if self.server.has_signal else None

    def send_error(self, code, *_):
        """Answer as Cloudflare Pages does: with the nearest 404.html, or else with an index."""
        root, wanted = Path(self.directory).resolve(), Path(self.translate_path(self.path))
        folders = [folder for folder in wanted.resolve().parents if folder.is_relative_to(root)]
        pages = [(404, folder / "404.html") for folder in folders]
        if self.server.falls_back_to_index:
            pages += [(200, folder / "index.html") for folder in folders]
        for status, page in pages:
            if page.is_file():
                self.send_response(status)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page.read_bytes())
                return
        super().send_error(code)

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.has_signal, server.url = True, f"http://127.0.0.1:{server.server_port}"
        server.adds_slashes, server.falls_back_to_index = True, False
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
