import os

import pytest

# The package reads it at import.
os.environ.pop("LUDOPY_RULES", None)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
