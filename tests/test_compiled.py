import pytest

from mapkit import compiled


@pytest.mark.parametrize(
    ("stamp", "switch", "said"),
    [
        (compiled.fingerprints(compiled._PACKAGE), "", "is compiled"),
        (compiled.fingerprints(compiled._PACKAGE), "1", "Unset it"),
        ({compiled.FAILURE: "ziglang could not be fetched"}, "", "could not be fetched.\nInstall"),
        ({"play": "older"}, "", "source has changed"),
    ],
)
def test_the_version_says_how_the_engine_runs_and_what_to_do(
    mapkit, monkeypatch, stamp, switch, said
):
    monkeypatch.setattr(compiled, "_stamp", lambda: stamp)
    monkeypatch.setattr(compiled, "_fresh_units", compiled._fresh_units.__wrapped__)
    monkeypatch.setenv("MAPKIT_INTERPRETED", switch)
    first, _, rest = mapkit("--version").stdout.partition("\n")
    assert first.startswith("mapkit, version ") and said in rest
    assert ("is interpreted" in rest) == (said != "is compiled")
