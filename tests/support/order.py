"""The slowest files start first, so that no process is left with one at the end."""

SLOWEST = [
    f"tests/{name}.py"
    for name in (
        "web/desk/test_jobs",
        "build/test_cache",
        "test_docs",
        "products/sheets/test_fitting",
        "test_wheel",
        "products/cards/test_texts",
        "products/book/test_pages",
        "products/storm/test_command",
        "products/screen/test_panels",
        "products/sheets/test_pack",
        "site/test_in_a_browser",
        "game/party/test_ten_weeks",
        "web/preview/test_serve",
    )
]


def slowest_first(test):
    file = test.nodeid.partition("::")[0]
    return SLOWEST.index(file) if file in SLOWEST else len(SLOWEST)
