"""Listing the commands does not load the servers."""

import subprocess
import sys

from generator.core.project import BUNDLED


def test_help_imports_no_server_or_pdf_library():
    command = [sys.executable, "-X", "importtime", "-m", "generator", "--help"]
    run = subprocess.run(command, cwd=BUNDLED, capture_output=True, encoding="utf-8", timeout=120)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "desk" in run.stdout and "click" in imported
    assert not imported & {"generator.web", "flask", "pikepdf", "weasyprint"}
